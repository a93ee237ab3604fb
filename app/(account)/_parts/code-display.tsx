import { type ReactNode, useState } from 'react';
import { buttonClass } from '@/app/_kit/ui/button';
import { CopyButton } from '@/app/_kit/ui/copy-button';
import { madePassword } from './made-password';
import { newRecoveryCode } from './session';

export function forgetShown(): void {
  newRecoveryCode.set(undefined);
  madePassword.set(undefined);
}

interface RecoveryCodeProps {
  code: string;
  /** Whether it came with a new password, which is shown too if the site made it. */
  withPassword?: boolean;
  /** With this, it ends in a link that loads that path in full, as a new session needs. */
  next?: string;
}

export function RecoveryCode({ code, withPassword, next }: RecoveryCodeProps): ReactNode {
  const [password] = useState(() => withPassword && madePassword.get());
  return (
    <div className="flex flex-col gap-4 text-center">
      {password && (
        <p className="text-sm text-muted">
          Your password is{' '}
          <code translate="no" className="font-mono whitespace-nowrap text-gold-bright select-all">
            {password}
          </code>
        </p>
      )}
      <h2 className="font-display text-lg font-bold text-parchment">Your recovery code</h2>
      <p className="text-sm leading-relaxed text-muted">
        We have no email address for you, so this code is the way back in if you forget your password. Keep it somewhere
        safe: it is shown only once.
      </p>
      <code
        translate="no"
        className="rounded-lg border border-gold-deep bg-night/70 px-2 py-3 font-mono text-gold-bright select-all sm:text-lg"
      >
        {code}
      </code>
      <div className="flex justify-center gap-2">
        <CopyButton text={code}>Copy code</CopyButton>
        {next && (
          <a href={next} onClick={forgetShown} className={buttonClass({ variant: 'primary' })}>
            Continue
          </a>
        )}
      </div>
    </div>
  );
}
