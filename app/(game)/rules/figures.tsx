import type { ReactNode } from 'react';
import { Card } from '@/app/_kit/card/card';
import { Stat } from '@/app/_kit/card/stat';
import { CURRENT_RULESET, describeRules, KEYWORDS } from '@/engine';
import { FORMAT_IDS, FORMATS } from '@/engine/collection';

const TYPES = [
  ['bone-golem', 'Minion', 'Joins the right end of your row and can act from your next turn. A row holds five.'],
  ['blizzard', 'Spell', 'Takes effect at once and is gone from the game.'],
  ['giant-strength', 'Enchantment', 'Goes on top of any minion, friend or enemy, until that minion leaves play.'],
  [
    'dark-ritual',
    'Ritual',
    'Pays charges each time it takes effect. You have one slot: a new ritual replaces the old.',
  ],
  ['bear-trap', 'Snare', 'Waits face down, and springs in your opponent’s turn if you have saved its cost.'],
] as const;

export function CardTypes(): ReactNode {
  return (
    <div className="grid grid-cols-2 gap-6 md:grid-cols-3">
      {TYPES.map(([card, name, text]) => (
        <figure key={name}>
          <Card card={CURRENT_RULESET.card(card)} />
          <figcaption className="mt-4 text-base/snug">
            <b>{name}.</b> {text}
          </figcaption>
        </figure>
      ))}
    </div>
  );
}

const BADGES = [
  ['cost', 2, 'Cost in magic'],
  ['attack', 1, 'Attack'],
  ['defence', 3, 'Defence'],
  ['charges', 5, 'Charges'],
  ['activation', '−1', 'Charges paid each time'],
] as const;

export function Badges(): ReactNode {
  return (
    <div className="panel flex flex-wrap gap-x-7 gap-y-3 p-4 text-base">
      {BADGES.map(([kind, value, meaning]) => (
        <span key={kind} className="flex items-center gap-2">
          <Stat kind={kind} value={value} className="text-xl" /> {meaning}
        </span>
      ))}
    </div>
  );
}

const ORDERS = [
  { card: 'earth-elemental', attack: 9, defence: 12, steps: '4/4, Giant Strength, then Enrage' },
  { card: 'earth-elemental', attack: 9, defence: 10, steps: '4/4, Enrage, then Giant Strength' },
  { card: 'earth-elemental', attack: 7, defence: 6, steps: '4/4, 1 damage, then Enrage' },
  { card: 'earth-elemental', attack: 7, defence: 7, steps: '4/4, Enrage, then 1 damage' },
];

export function Orders(): ReactNode {
  return (
    <div className="grid grid-cols-2 gap-6 md:grid-cols-4">
      {ORDERS.map(({ steps, card, ...numbers }) => (
        <figure key={steps}>
          <Card card={CURRENT_RULESET.card(card)} {...numbers} />
          <figcaption className="mt-4 text-center text-base/snug">{steps}</figcaption>
        </figure>
      ))}
    </div>
  );
}

export function Income(): ReactNode {
  const { income } = CURRENT_RULESET;
  return (
    <div className="panel flex w-fit flex-wrap gap-x-6 gap-y-3 p-4 text-center text-base">
      {income.map((magic, turn) => (
        <span key={turn} className="flex flex-col items-center gap-1">
          <Stat kind="cost" value={`+${magic}`} className="text-xl" />
          {turn === 0 ? 'Your turn 1' : turn + 1}
          {turn === income.length - 1 && ' onwards'}
        </span>
      ))}
    </div>
  );
}

function Terms({ terms }: { terms: { name: string; text: string }[] }): ReactNode {
  return (
    <dl className="grid gap-3 sm:grid-cols-2">
      {terms.map(({ name, text }) => (
        <div key={name} className="panel px-4 py-3">
          <dt className="font-bold text-gold-bright">{name}</dt>
          <dd className="text-base/snug">{text}</dd>
        </div>
      ))}
    </dl>
  );
}

export function Glossary(): ReactNode {
  return <Terms terms={Object.values(KEYWORDS).map(({ name, tooltip }) => ({ name, text: tooltip }))} />;
}

export function Formats(): ReactNode {
  const original = describeRules(FORMATS.classic.ruleset).map(({ text }) => text);
  return (
    <>
      <Terms terms={FORMAT_IDS.map((id) => ({ name: FORMATS[id].name, text: FORMATS[id].description }))} />
      <p>
        Classic has the original rules, with no schools, snares or nightfall, and a minion may attack the opponent with
        every action. {original.join(' ')}
      </p>
    </>
  );
}
