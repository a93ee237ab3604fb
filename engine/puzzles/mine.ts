import type { CardId } from '../cards/definition';
import { type Random, seededRandom } from '../rules/random';
import type { Ruleset } from '../rulesets/ruleset';
import { appraise, tighten } from './appraise';
import { positionsOfGame } from './positions';
import type { PuzzlePosition, Puzzle } from './puzzle';

/** No card is part of the idea of more than this share of the puzzles. */
const MOST_FOR_A_CARD = 0.08;

/** Each lot may give one puzzle: first each of the earlier ones, and then game after game. */
function* lots(ruleset: Ruleset, random: Random, earlier: readonly PuzzlePosition[]): Generator<PuzzlePosition[]> {
  for (const posed of earlier) yield [posed];
  for (;;) yield [...positionsOfGame(ruleset, random)].map((position) => ({ rulesVersion: ruleset.version, position }));
}

/** Finds `count` puzzles, no two with one idea. Those of `earlier` are judged again, and come first if they pass. */
export function* minePuzzles(
  ruleset: Ruleset,
  count: number,
  seed: number,
  earlier: readonly PuzzlePosition[] = [],
): Generator<Omit<Puzzle, 'id'>> {
  const random = seededRandom(seed);
  const ideas = new Set<string>();
  const uses = new Map<CardId, number>();
  const isWornOut = (card: CardId): boolean => (uses.get(card) ?? 0) >= count * MOST_FOR_A_CARD;
  for (const lot of lots(ruleset, random, earlier)) {
    if (ideas.size === count) return;
    for (const candidate of lot) {
      const posed = tighten(candidate);
      // With its own seed, a puzzle is judged the same way at every mining.
      const appraisal = posed && appraise(posed, seededRandom(0));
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
