import { type CardType, CURRENT_RULESET, type GameEvent, type Seat, seededRandom, shuffled } from '..';
import { ECONOMY } from './economy';

/** One player's side of a finished game. */
export interface QuestFacts {
  seat: Seat;
  won: boolean;
  events: readonly GameEvent[];
}

export interface Quest {
  id: string;
  text: string;
  goal: number;
  progress(showing: QuestFacts): number;
}

function total(worth: (event: GameEvent, seat: Seat) => number | boolean): Quest['progress'] {
  return ({ events, seat }) => events.reduce((sum, event) => sum + Number(worth(event, seat)), 0);
}

function played(...types: CardType[]): Quest['progress'] {
  return total(
    (event, seat) =>
      (event.type === 'played' || event.type === 'sprung') &&
      event.seat === seat &&
      types.includes(CURRENT_RULESET.card(event.card).type),
  );
}

function quest(id: string, text: string, goal: number, progress: Quest['progress']): Quest {
  return { id, text: text.replace('#', String(goal)), goal, progress };
}

/** Any starter deck can finish each of these. Progress is stored under the id. */
const QUESTS: readonly Quest[] = [
  quest('finish', 'Finish # games', 3, () => 1),
  quest('win', 'Win # games', 2, ({ won }) => Number(won)),
  quest('minions', 'Play # minions', 12, played('minion')),
  quest('spells', 'Play # spells or enchantments', 6, played('spell', 'enchantment')),
  quest('cards', 'Play # cards', 25, played('minion', 'spell', 'enchantment', 'ritual', 'snare')),
  quest(
    'attacks',
    'Attack # times',
    20,
    total((event, seat) => event.type === 'attacked' && event.seat === seat),
  ),
  quest(
    'life',
    'Take # life from opponents',
    40,
    total((event, seat) => event.type === 'life' && event.seat !== seat && Math.max(0, -event.change)),
  ),
  quest(
    'graves',
    'See # enemy minions die',
    8,
    total((event, seat) => event.type === 'left' && event.seat !== seat && event.to === 'graveyard'),
  ),
  quest(
    'magic',
    'Spend # magic',
    35,
    total(
      (event, seat) => event.type === 'magic' && event.seat === seat && !event.source && Math.max(0, -event.change),
    ),
  ),
];

/** The day's quests follow from the player and the date, so nothing has to hand them out at midnight. */
export function questsFor(player: string, day: string): Quest[] {
  const seed = [...`${player} ${day}`].reduce((hash, letter) => Math.imul(hash, 31) + letter.charCodeAt(0), 0);
  return shuffled(QUESTS, seededRandom(seed)).slice(0, ECONOMY.questsPerDay);
}
