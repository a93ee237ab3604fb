// What sets one version of the rules apart from another, for people to read.
import type { CardDefinition } from '../cards/definition';
import { RULESETS } from '.';
import type { Rules, Ruleset } from './ruleset';

interface CardChange {
  readonly before: CardDefinition;
  readonly after: CardDefinition;
  readonly weakened: boolean;
}

/** The cards that are printed differently than in the version before. */
export function changesIn({ version, card, weakened }: Ruleset): CardChange[] {
  return (RULESETS[version - 2]?.cards ?? [])
    .map((before) => ({ before, after: card(before.id), weakened: weakened.includes(before.id) }))
    .filter(({ before, after }) => before.spec !== after.spec);
}

interface RuleText {
  readonly name: 'Magic' | 'Income' | 'Truce' | 'Nightfall';
  readonly text: string;
}

function incomeText([first = 0, ...later]: readonly number[]): string {
  const last = later.pop();
  if (last === undefined) return `You gain ${first} magic as each of your turns starts.`;
  return `As your turns start you gain ${[first, ...later].join(', ')} and from then on ${last} magic.`;
}

/** Each rule that is not the same in every version, in a sentence. A rule that this version lacks is left out. */
export function describeRules({ startingMagic, secondSeatMagic, income, truceTurns, nightfall }: Rules): RuleText[] {
  const start = `You start with ${startingMagic || 'no'} magic, or with ${startingMagic + secondSeatMagic} if you go second.`;
  const truce = `Until turn ${truceTurns} ends, minions can fight, but neither player can hurt the other.`;
  const night = `From turn ${nightfall}, you lose life as each of your turns starts: 1, then 2, then 3, and so on.`;
  return [
    { name: 'Magic', text: start },
    { name: 'Income', text: incomeText(income) },
    ...(truceTurns === 0 ? [] : [{ name: 'Truce', text: truce } as const]),
    ...(nightfall === null ? [] : [{ name: 'Nightfall', text: night } as const]),
  ];
}
