// What sets one version of the rules apart from another, for people to read.
import type { CardDefinition } from '../cards/definition';
import { RULESETS } from '.';
import type { Rules, Ruleset } from './ruleset';

interface CardChange {
  readonly before: CardDefinition;
  readonly after: CardDefinition;
  readonly weakened: boolean;
}

const printing = ({ spec }: CardDefinition): string => JSON.stringify({ ...spec, school: undefined });

/** The cards that are printed differently than in the version before. Joining a school does not count. */
export function changesIn({ version, card, weakened }: Ruleset): CardChange[] {
  return (RULESETS[version - 2]?.cards ?? [])
    .map((before) => ({ before, after: card(before.id), weakened: weakened.includes(before.id) }))
    .filter(({ before, after }) => printing(before) !== printing(after));
}

interface RuleText {
  readonly name: 'Magic' | 'Income' | 'Schools' | 'Snares' | 'Attacks' | 'Redraw' | 'Truce' | 'Nightfall';
  readonly text: string;
}

function incomeText([first = 0, ...later]: readonly number[]): string {
  const last = later.pop();
  if (last === undefined) return `You gain ${first} magic as each of your turns starts.`;
  return `As your turns start you gain ${[first, ...later].join(', ')} and from then on ${last} magic.`;
}

/** Each rule that is not the same in every version, in a sentence. A rule that this version lacks is left out. */
export function describeRules(rules: Rules): RuleText[] {
  const { startingMagic, secondSeatMagic, income, schools, snares, oneStrike, chosenRedraw, truceTurns, nightfall } =
    rules;
  const start = `You start with ${startingMagic || 'no'} magic, or with ${startingMagic + secondSeatMagic} if you go second.`;
  const truce = `Until turn ${truceTurns} ends, minions can fight, but neither player can hurt the other.`;
  const night = `From turn ${nightfall}, you lose life as each of your turns starts: 1, then 2, then 3, and so on.`;
  const texts: [RuleText['name'], string | false | undefined][] = [
    ['Magic', start],
    ['Income', incomeText(income)],
    [
      'Schools',
      schools &&
        `Your deck has a sorcerer, with a power to use once a turn. A card of another school costs you ${schools.surcharge} more.`,
    ],
    [
      'Snares',
      snares &&
        `Set a snare face down for ${snares.setCost} magic. It springs in your opponent’s turn, if you have saved the magic to pay for it.`,
    ],
    ['Attacks', oneStrike && 'A minion may attack your opponent once a turn, and not on the turn that it enters play.'],
    ['Redraw', chosenRedraw ? 'A redraw swaps the cards that you choose.' : 'A redraw swaps your whole hand.'],
    ['Truce', truceTurns > 0 && truce],
    ['Nightfall', nightfall !== null && night],
  ];
  return texts.flatMap(([name, text]) => (text ? { name, text } : []));
}
