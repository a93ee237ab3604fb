import type { Keyword } from './definition';
import { actionsOf, effectsOf, everyAction, type CardSpec } from './spec';

export const KEYWORDS: Record<Keyword, { name: string; tooltip: string }> = {
  guard: { name: 'Guard', tooltip: 'While you have a guard, enemy minions can attack only your guards.' },
  ward: { name: 'Ward', tooltip: 'The next damage to this minion is prevented, and breaks the ward.' },
  swift: { name: 'Swift', tooltip: 'Enters play with an action.' },
  anchored: {
    name: 'Anchored',
    tooltip: 'Nothing can destroy it outright or return it to a hand. Damage still kills it.',
  },
  arrival: { name: 'Arrival', tooltip: 'Happens when you play this card, before anything reacts.' },
  'last-breath': { name: 'Last breath', tooltip: 'Happens when this minion dies, just before it leaves the board.' },
  hoard: { name: 'Hoard', tooltip: 'Needs at least this much magic left in your stock. That magic is not spent.' },
  outnumbered: { name: 'Outnumbered', tooltip: 'Your opponent has more minions than you, not counting this one.' },
};

/** The keywords that a card has, or that its text uses. */
export function keywordsOf(spec: CardSpec): Keyword[] {
  const { play, triggers } = actionsOf(spec);
  const found = new Set<Keyword>('keywords' in spec ? spec.keywords : []);
  if (play && spec.type !== 'spell') found.add('arrival');
  if (triggers.some(({ cue }) => cue.event === 'death' && cue.whose === 'self')) found.add('last-breath');
  const asked = everyAction(spec).map(({ condition }) => condition?.measure);
  if (asked.includes('magic')) found.add('hoard');
  if (asked.includes('deficit')) found.add('outnumbered');
  if (effectsOf(spec).some(({ kind }) => kind === 'ward')) found.add('ward');
  return [...found];
}
