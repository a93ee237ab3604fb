import type { Finish, Rarity } from '..';

/** Every number of the economy. `npm run -s bench -- economy` shows what a change does to a player's progress. */
export const ECONOMY = {
  welcomePacks: 5,
  /** Bound dust that comes with them: packs avoid spares, so they would leave nothing for a first craft. */
  welcomeDust: 40,
  packPrice: 100,
  packSize: 5,
  /** Each card's chances, in percent. The last card of a pack is never a common. */
  rarityOdds: { common: 76, rare: 20, epic: 3.2, legendary: 0.8 } satisfies Record<Rarity, number>,
  lastCardOdds: { common: 0, rare: 86, epic: 11, legendary: 3 } satisfies Record<Rarity, number>,
  finishOdds: { normal: 92.3, foil: 6, 'full-art': 1.5, secret: 0.2 } satisfies Record<Finish, number>,
  /** A legendary comes within this many packs of the last one. */
  pity: 20,

  craftCost: { common: 20, rare: 40, epic: 120, legendary: 300 } satisfies Record<Rarity, number>,
  dissolveValue: { common: 2, rare: 5, epic: 20, legendary: 60 } satisfies Record<Rarity, number>,
  finishFactor: { normal: 1, foil: 2, 'full-art': 4, secret: 10 } satisfies Record<Finish, number>,

  gameGold: { person: { win: 10, other: 4 }, bot: { win: 5, other: 2 } },
  firstWinGold: 20,
  questsPerDay: 3,
  questGold: 20,
  /** Bound dust for each of an account's first rewarded games, so that the first deck of one's own comes soon. */
  newcomer: { games: 30, dust: 50 },
  /** Bound dust for the first time that each encounter's harder goal is met. */
  goalDust: 20,
  /** A draft run pays when it ends: for each win, and more for all of them. A day's runs pay `dailyGold` at most. */
  runs: { goldPerWin: 5, fullRunGold: 15, dailyGold: 50 },

  /** A game pays if each player gave this many commands, and it ended on life or lasted this many turns. */
  fewestCommands: 3,
  fewestTurns: 6,
  /** How many games pay in a day: against one person, against all the bots, and in all. */
  dailyGames: { person: 3, bot: 5, all: 30 },
  gamesBeforeTrading: 3,
} as const;

export function dustValue(rarity: Rarity, finish: Finish): number {
  return ECONOMY.dissolveValue[rarity] * ECONOMY.finishFactor[finish];
}
