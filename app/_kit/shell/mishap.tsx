import type { ReactNode } from 'react';
import type { CardId } from '@/engine';
import { CardArt } from '../card/card-art';

interface MishapProps {
  card: CardId;
  title: string;
  text: string;
  children: ReactNode;
}

/** A whole page that says what went wrong. Every route loads it, so it does without the header and its scripts. */
export function Mishap({ card, title, text, children }: MishapProps): ReactNode {
  return (
    <main className="candlelit flex min-h-dvh flex-col items-center justify-center p-6 text-center">
      <div className="size-52 overflow-hidden rounded-full border-4 border-double border-gold-deep shadow-glow">
        <CardArt card={card} />
      </div>
      <h1 className="gilded mt-8 font-display text-4xl/tight font-bold">{title}</h1>
      <p className="mt-2 font-serif text-xl text-muted">{text}</p>
      <div className="mt-7 flex flex-wrap justify-center gap-2">{children}</div>
    </main>
  );
}
