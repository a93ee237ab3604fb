import type { CardId } from '../cards/definition';
import { seededRandom } from '../rules/random';
import type { Ruleset } from '../rulesets/ruleset';
import { appraise, tighten } from './appraise';
import { positionsOfGame } from './positions';
import type { Puzzle } from './puzzle';

/** No card is part of the idea of more than this share of the puzzles. */
const MOST_FOR_A_CARD = 0.08;

/** Finds `count` puzzles, at most one a game and no two with one idea. The same seed finds the same ones. */
export function* minePuzzles(ruleset: Ruleset, count: number, seed: number): Generator<Omit<Puzzle, 'id'>> {
  const random = seededRandom(seed);
  const ideas = new Set<string>();
  const uses = new Map<CardId, number>();
  const isWornOut = (card: CardId): boolean => (uses.get(card) ?? 0) >= count * MOST_FOR_A_CARD;
  while (ideas.size < count) {
    for (const position of positionsOfGame(ruleset, random)) {
      const posed = tighten({ rulesVersion: ruleset.version, position });
      const appraisal = posed && appraise(posed, random);
      if (!appraisal) continue;
      const { idea, themes, rating } = appraisal;
      if (ideas.has(idea.join()) || idea.some(isWornOut)) continue;
      ideas.add(idea.join());
      for (const card of idea) uses.set(card, (uses.get(card) ?? 0) + 1);
      yield { rating, themes, ...posed };
      break;
    }
  }
}
