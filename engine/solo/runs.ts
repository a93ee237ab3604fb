// A draft run: pick one card of three until the deck is whole, then climb a ladder of rivals.
import type { CardDefinition, CardId, Rarity } from '../cards/definition';
import { ECONOMY } from '../collection/economy';
import { sensiblePick } from '../limited/choose';
import { type Random, shuffled } from '../rules/random';
import type { Ruleset } from '../rulesets/ruleset';
import type { Character } from './encounter';

export interface Rival extends Character {
  /** How many cards it sees for each pick. A player sees three. */
  readonly choices: number;
}

/** One for each win, so a loss means the same rival again, with a new deck. */
export const RIVALS: readonly Rival[] = [
  { id: 'potboy', name: 'Pip the Potboy', level: 'novice', choices: 2 },
  { id: 'pedlar', name: 'The Pedlar', level: 'greedy', choices: 1 },
  { id: 'poacher', name: 'Wren the Poacher', level: 'greedy', choices: 2 },
  { id: 'sellsword', name: 'Hask the Sellsword', level: 'greedy', choices: 3 },
  { id: 'duchess', name: 'The Masked Duchess', level: 'greedy', choices: 6 },
  { id: 'magister', name: 'Magister Orrery', level: 'master', choices: 3 },
  { id: 'dealer', name: 'The Dealer', level: 'master', choices: 6 },
];

export const RUN = { wins: RIVALS.length, losses: 3, choices: 3 } as const;

/** Picks count from 0. The first is legendary, to give the deck something to be built around. */
function rarityOf(pick: number): Rarity {
  if (pick === 0) return 'legendary';
  if (pick % 7 === 0) return 'epic';
  return pick % 3 === 0 ? 'rare' : 'common';
}

function dealOffer({ cards }: Ruleset, rarity: Rarity, choices: number, random: Random): CardId[] {
  const stock = shuffled(
    cards.filter((card) => card.rarity === rarity),
    random,
  );
  const offer = stock.slice(0, choices);
  const isMinion = ({ type }: CardDefinition): boolean => type === 'minion';
  // So that no draft can leave a player without minions.
  const minion = offer.some(isMinion) ? undefined : stock.find(isMinion);
  return (minion ? offer.with(0, minion) : offer).map(({ id }) => id);
}

/** For each pick of a draft, different cards of one rarity, with a minion among them. */
export function dealOffers(ruleset: Ruleset, choices: number, random: Random): CardId[][] {
  return Array.from({ length: ruleset.deckSize }, (_, pick) => dealOffer(ruleset, rarityOf(pick), choices, random));
}

/** The deck of a bot that drafts with this many choices. */
export function draftDeck(ruleset: Ruleset, choices: number, random: Random): CardId[] {
  return dealOffers(ruleset, choices, random).reduce<CardId[]>(
    (deck, offer) => [...deck, ...offer.splice(sensiblePick(ruleset, offer, deck), 1)],
    [],
  );
}

export function isRunOver({ wins, losses }: { wins: number; losses: number }): boolean {
  return wins >= RUN.wins || losses >= RUN.losses;
}

/** The gold for a run that ends with this many wins, after other runs have paid `paidToday`. */
export function runGold(wins: number, paidToday = 0): number {
  const { goldPerWin, fullRunGold, dailyGold } = ECONOMY.runs;
  return Math.max(0, Math.min(wins * goldPerWin + (wins >= RUN.wins ? fullRunGold : 0), dailyGold - paidToday));
}
