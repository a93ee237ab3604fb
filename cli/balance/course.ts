// What is noted of a game as its turns start. The definitions are fixed, so that versions of the rules can be compared.
import { type GameState, legalCommands, otherSeat, type Player, type Seat } from '@/engine';

/** Each player's first two turns. Turns count both players'. */
export const OPENING_TURNS = 4;
const LEAD_TURN = 7;
/** A lead is clear at this many points of life, attack and defence: about one good minion. */
const CLEAR_LEAD = 8;

export interface Course {
  /** The turns after the opening, and those of them that began with at most one card that could be played. */
  laterTurns: number;
  thinTurns: number;
  /** Who had a clear lead as turn 7 began, if anyone. */
  leader: Seat | null;
  /** The life of the waiting player as the latest turn began. */
  lifeAtStake: number;
}

function standing({ life, minions }: Player): number {
  return minions.reduce((sum, { attack, defence }) => sum + attack + defence, life);
}

export function note(course: Course, state: GameState): void {
  course.lifeAtStake = state.players[otherSeat(state.active)].life;
  if (state.turn <= OPENING_TURNS) return;
  const { hand } = state.players[state.active];
  const isSnare = (id: number): boolean => hand.some((card) => card.id === id && card.definition.type === 'snare');
  const playable = new Set(
    legalCommands(state).flatMap((each) =>
      each.type === 'play' || (each.type === 'set' && isSnare(each.card)) ? each.card : [],
    ),
  );
  course.laterTurns++;
  if (playable.size <= 1) course.thinTurns++;
  if (state.turn !== LEAD_TURN) return;
  const lead = standing(state.players[0]) - standing(state.players[1]);
  if (Math.abs(lead) >= CLEAR_LEAD) course.leader = lead > 0 ? 0 : 1;
}
