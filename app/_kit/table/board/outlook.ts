import { incomeOn, inTruce, rulesetOf, tollOn, type Seat, type View } from '@/engine';

/** Turns before nightfall, or before the turn limit, at which each is announced. */
const NIGHTFALL_WARNING = 4;
const LIMIT_WARNING = 10;

/** The magic that the start of a player's next turn will bring, and the life that it will take. */
export function nextTurnOf(view: View, seat: Seat): { income: number; toll: number } {
  const ruleset = rulesetOf(view);
  const turn = view.turn + (view.active === seat ? 2 : 1);
  return { income: incomeOn(ruleset, turn), toll: tollOn(ruleset, turn) };
}

/** A warning about a timed rule, such as the truce or nightfall, that applies now or soon will. */
export function warningFor(view: View): string | null {
  const { turn, result, options } = view;
  const ruleset = rulesetOf(view);
  const { truceTurns, nightfall } = ruleset;
  if (result) return null;
  if (inTruce(ruleset, turn)) return `Turn ${turn}. Truce: players can’t be hurt until turn ${truceTurns + 1}.`;
  if (options.turnLimit !== null && options.turnLimit - turn < LIMIT_WARNING) {
    return `Turn ${turn}. The game is drawn when turn ${options.turnLimit} ends.`;
  }
  if (nightfall === null || nightfall - turn > NIGHTFALL_WARNING) return null;
  return turn < nightfall
    ? `Turn ${turn}. Night falls on turn ${nightfall}, and then each turn costs life.`
    : 'Night has fallen: each turn costs more life than the last.';
}
