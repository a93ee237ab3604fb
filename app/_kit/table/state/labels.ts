import {
  rulesetOf,
  type CardDefinition,
  type CardView,
  type MinionView,
  type RitualView,
  type Ruleset,
  type View,
} from '@/engine';
import { counted } from '@/engine/text';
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
    enchantments && `enchanted with ${enchantments}`,
  ];
  return [`${facts.filter(Boolean).join(', ')}.`, ...minion.triggers].join(' ');
}

export function ritualLabel(ritual: RitualView, { name, text }: CardDefinition): string {
  return `${name}, ritual, ${counted(ritual.charges, 'charge')}. ${text}`;
}

export const describeFate = ({ numbers, note }: Fate): string => [numbers, note].filter(Boolean).join(', ');

/** The outcome preview in words, for a screen reader. */
export function describeForecast({ fates, arrivals }: Forecast, view: View, names: readonly string[]): string {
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
  ].join(' ');
}

/** The card in a hand or on the board that a spot belongs to. */
export function cardAt(view: View, spot: Spot): CardView | MinionView | RitualView | undefined {
  if (!isCard(spot)) return undefined;
  return view.players
    .flatMap(({ hand, minions, ritual }) => [...(hand ?? []), ...minions, ...(ritual ? [ritual] : [])])
    .find(({ id }) => id === numbersIn(spot)[0]);
}
