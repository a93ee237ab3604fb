import clsx from 'clsx';
import { LoaderCircle } from 'lucide-react';
import type { ComponentProps, ReactNode } from 'react';
import { AwakeButton } from './awake-button';
import { Link } from './link';

const VARIANTS = {
  primary:
    'border-gold-bright/70 bg-linear-to-b from-[#f6d488] to-[#cf9838] text-[#251604] shadow-[inset_0_1px_0_#fff6,0_2px_10px_-2px_#000] hover:shadow-glow hover:brightness-110',
  secondary:
    'border-line-strong/70 bg-linear-to-b from-[#342829] to-[#241b1e] text-ink shadow-[inset_0_1px_0_#ffffff12] hover:border-gold/80 hover:text-gold-bright',
  ghost: 'border-transparent text-muted hover:bg-ink/8 hover:text-ink',
  danger: 'border-danger/50 bg-linear-to-b from-[#8a2a26] to-[#611a19] text-white hover:brightness-115',
};

const SIZES = {
  sm: 'h-8 gap-1.5 px-3 text-[0.8125rem]',
  md: 'h-10 gap-2 px-4 text-sm',
  lg: 'h-13 gap-2.5 px-7 font-display text-base font-bold tracking-wide',
  icon: 'size-10',
};

interface ButtonStyle {
  variant?: keyof typeof VARIANTS;
  size?: keyof typeof SIZES;
}

export function buttonClass({ variant = 'secondary', size = 'md' }: ButtonStyle = {}): string {
  return clsx(
    'inline-flex shrink-0 items-center justify-center rounded-lg border whitespace-nowrap transition duration-150 select-none active:translate-y-px disabled:pointer-events-none disabled:opacity-45 [&_svg]:size-[1.2em] [&_svg]:shrink-0',
    size !== 'lg' && 'font-semibold',
    VARIANTS[variant],
    SIZES[size],
  );
}

type ButtonProps = ComponentProps<'button'> & ButtonStyle & { busy?: boolean };

export function Button({ variant, size, busy, className, children, disabled, ...rest }: ButtonProps): ReactNode {
  return (
    <AwakeButton
      className={clsx(buttonClass({ variant, size }), className)}
      disabled={disabled || busy}
      aria-busy={busy}
      {...rest}
    >
      {busy && <LoaderCircle aria-hidden className="animate-spin" />}
      {children}
    </AwakeButton>
  );
}

export function ButtonLink({
  variant,
  size,
  className,
  ...rest
}: ComponentProps<typeof Link> & ButtonStyle): ReactNode {
  return <Link className={clsx(buttonClass({ variant, size }), className)} {...rest} />;
}
