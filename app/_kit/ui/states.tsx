import clsx from 'clsx';
import { Flame, Sparkles, TriangleAlert } from 'lucide-react';
import type { ReactNode } from 'react';
import { Button } from './button';

export function Loading({ label = 'Loading' }: { label?: string }): ReactNode {
  return (
    <div role="status" className="flex animate-appear flex-col items-center gap-3 py-16 text-sm text-muted">
      <Flame
        aria-hidden
        className="size-9 origin-bottom animate-flicker fill-ember/40 text-gold drop-shadow-[0_0_14px_var(--color-ember)]"
      />
      {label}…
    </div>
  );
}

export function Skeleton({ className }: { className: string }): ReactNode {
  return <div aria-hidden className={clsx('animate-pulse rounded-lg bg-raised', className)} />;
}

interface EmptyProps {
  title: string;
  icon?: ReactNode;
  action?: ReactNode;
  children?: ReactNode;
}

export function Empty({ title, icon = <Sparkles />, action, children }: EmptyProps): ReactNode {
  return (
    <div className="mx-auto flex max-w-md flex-col items-center px-4 py-12 text-center">
      <span
        aria-hidden
        className="mb-6 grid size-14 rotate-45 place-items-center rounded-lg border border-gold-deep bg-night/60 text-gold shadow-[0_0_40px_-8px_var(--color-gold-deep)] *:size-6 *:-rotate-45"
      >
        {icon}
      </span>
      <p className="font-display text-lg font-bold text-parchment">{title}</p>
      {children && <div className="mt-2 text-sm leading-relaxed text-muted">{children}</div>}
      {action && <div className="mt-5 flex flex-wrap justify-center gap-2">{action}</div>}
    </div>
  );
}

interface ErrorStateProps {
  title?: string;
  error: { message: string };
  onRetry?: () => unknown;
}

export function ErrorState({ title = 'That did not work', error, onRetry }: ErrorStateProps): ReactNode {
  return (
    <div role="alert">
      <Empty
        title={title}
        icon={<TriangleAlert className="text-danger" />}
        action={onRetry && <Button onClick={() => onRetry()}>Try again</Button>}
      >
        {error.message}
      </Empty>
    </div>
  );
}

const NOTICES = {
  info: 'border-gold/30 bg-gold/8 text-parchment',
  good: 'border-good/30 bg-good/8 text-good',
  danger: 'border-danger/40 bg-danger/8 text-danger',
};

interface NoticeProps {
  tone?: keyof typeof NOTICES;
  className?: string;
  children: ReactNode;
}

export function Notice({ tone = 'info', className, children }: NoticeProps): ReactNode {
  return (
    <div
      role={tone === 'danger' ? 'alert' : 'status'}
      className={clsx('rounded-lg border px-3.5 py-2.5 text-sm leading-relaxed', NOTICES[tone], className)}
    >
      {children}
    </div>
  );
}
