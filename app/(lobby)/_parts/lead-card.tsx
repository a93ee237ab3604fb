import type { ReactNode } from 'react';

interface LeadCardProps {
  picture: ReactNode;
  eyebrow: string;
  title: ReactNode;
  text?: ReactNode;
  /** The one thing to do. */
  children: ReactNode;
}

/** The game that a page offers first. */
export function LeadCard({ picture, eyebrow, title, text, children }: LeadCardProps): ReactNode {
  return (
    <section
      aria-label="Your next game"
      className="panel grid grid-cols-[5rem_1fr] items-center gap-x-4 gap-y-4 border-gold-deep/80 bg-radial-[at_15%_0%] from-gold/15 to-transparent to-70% p-4 sm:grid-cols-[10rem_1fr] sm:gap-x-7 sm:p-7"
    >
      <div className="grid aspect-square place-items-center overflow-hidden rounded-full border-2 border-gold bg-night shadow-glow sm:row-span-2">
        {picture}
      </div>
      <div className="min-w-0 sm:self-end">
        <p className="eyebrow">{eyebrow}</p>
        <h2 className="font-display text-xl/tight font-bold wrap-anywhere text-gold-bright sm:text-3xl/tight">
          {title}
        </h2>
        {text && <p className="mt-1 font-serif text-muted sm:text-lg/snug">{text}</p>}
      </div>
      <div className="flex flex-wrap items-center gap-x-4 gap-y-2 max-sm:col-span-full max-sm:flex-col max-sm:items-stretch max-sm:text-center sm:self-start">
        {children}
      </div>
    </section>
  );
}
