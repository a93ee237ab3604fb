import {
  costFor,
  powerOf,
  rulesetOf,
  type CardDefinition,
  type CardView,
  type MinionView,
  type RitualView,
  type Ruleset,
  type School,
  type View,
} from '@/engine';
import { counted } from '@/engine/text';
import { cardLabel } from '../../card/card-label';
import { isCard, numbersIn, type Spot } from '../input/spots';
import type { Fate, Forecast } from './forecast';

export function minionLabel(minion: MinionView, onTurn: boolean, { card }: Ruleset): string {
  const enchantments = minion.enchantments.map((each) => card(each.card).name).join(' and ');
  const facts = [
    card(minion.card).name,
    `${minion.attack} attack`,
    `${minion.defence} defence`,
    onTurn && counted(minion.actions, 'action'),
    minion.guard && 'guard',
    minion.anchored && 'anchored',
    minion.ward && 'ward',
    minion.silenced && 'silenced',
    onTurn && minion.barred && minion.actions > 0 && 'may attack only minions',
    enchantments && `enchanted with ${enchantments}`,
  ];
  return [`${facts.filter(Boolean).join(', ')}.`, ...minion.triggers].join(' ');
}

/** A card in a hand or face down, with whatever is not as printed. */
export function heldLabel(held: CardView, sorcerer: School | null, ruleset: Ruleset): string {
  const printed = ruleset.card(held.card);
  const cost = costFor(ruleset, sorcerer, printed);
  const changed = printed.type === 'minion' && (printed.attack !== held.attack || printed.defence !== held.defence);
  return [
    cardLabel(printed, held.finish),
    changed && `Now ${held.attack} attack, ${held.defence} defence.`,
    cost > printed.cost && `Costs ${cost}, as it is of another school.`,
  ]
    .filter(Boolean)
    .join(' ');
}

export function ritualLabel(ritual: RitualView, { name, text }: CardDefinition): string {
  return `${name}, ritual, ${counted(ritual.charges, 'charge')}. ${text}`;
}

export const describeFate = ({ numbers, note }: Fate): string => [numbers, note].filter(Boolean).join(', ');

/** The outcome preview in words, for a screen reader. */
export function describeForecast({ fates, arrivals, unsure }: Forecast, view: View, names: readonly string[]): string {
  const { card } = rulesetOf(view);
  const arriving = arrivals.flat();
  const nameOf = (key: string): string => {
    const [kind, id] = key.split(':');
    if (kind !== 'card') return `${names[Number(id)]}'s ${kind === 'hero' ? 'life' : kind}`;
    const found = cardAt(view, `card:${Number(id)}`) ?? arriving.find((minion) => minion.id === Number(id));
    return found ? card(found.card).name : '';
  };
  return [
    ...arriving.map((minion) => `${card(minion.card).name} enters.`),
    ...Object.entries(fates).map(([key, fate]) => fate && `${nameOf(key)}: ${describeFate(fate)}.`),
    ...(unsure ? ['Unless a snare springs.'] : []),
  ].join(' ');
}

/** The card in a hand or on the board that a spot belongs to. */
export function cardAt(view: View, spot: Spot): CardView | MinionView | RitualView | undefined {
  if (!isCard(spot)) return undefined;
  if (spot.startsWith('power:')) {
    const power = powerOf(rulesetOf(view), view.players[spot === 'power:0' ? 0 : 1].sorcerer);
    return power ? { id: 0, card: power.id, finish: 'normal', attack: 0, defence: 0 } : undefined;
  }
  return view.players
    .flatMap(({ hand, faceDown, minions, ritual }) => [
      ...(hand ?? []),
      ...(faceDown ?? []),
      ...minions,
      ...(ritual ? [ritual] : []),
    ])
    .find(({ id }) => id === numbersIn(spot)[0]);
}
