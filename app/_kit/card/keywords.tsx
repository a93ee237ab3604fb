import clsx from 'clsx';
import type { ReactNode } from 'react';
import { CURRENT_RULESET, KEYWORDS, type CardDefinition } from '@/engine';

function glossaryOf(definition: CardDefinition): { name: string; tooltip: string }[] {
  const entries = definition.keywords.map((keyword) => KEYWORDS[keyword]);
  if (definition.type === 'ritual') {
    const tooltip = `Starts with ${definition.charges} and pays ${definition.activationCost} each time it takes effect.`;
    entries.push({ name: 'Charges', tooltip });
  }
  if (definition.type === 'snare') {
    const tooltip = `Set it face down for ${CURRENT_RULESET.snares?.setCost} magic. It springs in your opponent’s turn, if you then have its cost to pay.`;
    entries.push({ name: 'Snare', tooltip });
  }
  if (definition.traits.activated.length > 0) {
    entries.push({
      name: 'Activated ability',
      tooltip: 'Using it takes one of the minion’s actions, and the magic shown.',
    });
  }
  return entries;
}

/** What the terms on a card mean, to be shown beside it. */
export function Keywords({ card, className }: { card: CardDefinition; className?: string }): ReactNode {
  const entries = glossaryOf(card);
  if (entries.length === 0) return null;
  return (
    <dl className={clsx('flex flex-col gap-1.5 text-left', className)}>
      {entries.map(({ name, tooltip }) => (
        <div key={name} className="rounded-lg border border-line bg-night/90 px-3 py-2">
          <dt className="font-serif leading-tight font-bold text-gold-bright">{name}</dt>
          <dd className="text-xs leading-snug text-muted">{tooltip}</dd>
        </div>
      ))}
    </dl>
  );
}
