// A model of a player who sees one move ahead, by which a puzzle is judged too easy or given its first rating.
import type { Random } from '../rules/random';
import type { Seat } from '../rules/result';
import { type GameState, otherSeat } from '../rules/state';
import { LONGEST_ANSWER } from './puzzle';
import type { Fork } from './search';

/** How far a try may misjudge a move, in points of damage. */
const WHIM = 2.5;
/** Magic in hand is worth a little, so that a try does not spend it on nothing. */
const WORTH_OF_MAGIC = 0.3;

/** The damage that is done or ready, less what guards will soak up. */
function promise({ players }: GameState, seat: Seat): number {
  const [own, other] = [players[seat], players[otherSeat(seat)]];
  const ready = own.minions.reduce((sum, { attack, actions }) => sum + attack * actions, 0);
  const guarded = other.minions.reduce((sum, { traits, defence }) => sum + (traits.guard ? defence + 1 : 0), 0);
  return ready - guarded - other.life + WORTH_OF_MAGIC * own.magic;
}

/** The positions of one try. It makes whichever move looks best, and ends the turn only when nothing else is left. */
export function tryTurn(start: Fork, random: Random): Fork[] {
  const path: Fork[] = [];
  for (let at = start; at.ways.length > 0 && path.length < LONGEST_ANSWER; path.push(at)) {
    const judged = at.ways.map(({ command, to }) => {
      if (to.toWin === 0) return { to, worth: Infinity };
      const worth = promise(to.state, start.state.active) + WHIM * random();
      return { to, worth: command.type === 'end' ? -Infinity : worth };
    });
    at = judged.reduce((best, each) => (each.worth > best.worth ? each : best)).to;
  }
  return path;
}

/** Of many tries, the share that win, and the share whose first move throws the win away. */
export function tryMany(start: Fork, random: Random, count = 60): { won: number; lostAtOnce: number } {
  const paths = Array.from({ length: count }, () => tryTurn(start, random));
  return {
    won: paths.filter((path) => path.at(-1)?.toWin === 0).length / count,
    lostAtOnce: paths.filter(([first]) => first?.toWin === Infinity).length / count,
  };
}
