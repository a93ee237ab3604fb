// A pod picks in step: when every seat has taken a card, the packs move on together.
import type { CardId } from '../cards/definition';
import type { Random } from '../rules/random';
import type { Ruleset } from '../rulesets/ruleset';
import { sensiblePick } from './choose';
import { tournamentPack, LIMITED } from './packs';

export interface DraftSeat {
  /** Null for a bot. */
  player: number | null;
  pack: CardId[];
  unopened: CardId[][];
  pool: CardId[];
  /** How many picks in a row were made for its player. */
  missed?: number;
}

export interface Draft {
  /** How many times the packs have moved on. A seat that has picked since then holds one card more than this. */
  passes: number;
  seats: DraftSeat[];
}

export const DRAFT_PICKS = LIMITED.draftPacks * LIMITED.packSize;

export const isDrafted = ({ passes }: Draft): boolean => passes === DRAFT_PICKS;
export const hasPicked = ({ passes }: Draft, { pool }: DraftSeat): boolean => pool.length > passes;

/** One missed pick may be a slow choice. */
const MISSES_UNTIL_AWAY = 2;

export const isAway = ({ missed = 0 }: DraftSeat): boolean => missed >= MISSES_UNTIL_AWAY;

/** Those of the `active` players whose pick the pod waits for. If all are away, it keeps to its clock for them. */
export function awaited(draft: Draft, active: readonly number[]): number[] {
  const seats = draft.seats.filter(({ player }) => player !== null && active.includes(player));
  const waitedFor = seats.every(isAway) ? seats : seats.filter((seat) => !isAway(seat));
  return isDrafted(draft) ? [] : waitedFor.flatMap((seat) => (hasPicked(draft, seat) ? [] : (seat.player ?? [])));
}

/** As few pods as will hold the players, of sizes that differ by one at most. */
export function podsOf(players: readonly number[]): number[][] {
  const count = Math.ceil(players.length / LIMITED.podSize);
  return Array.from({ length: count }, (_, pod) => players.filter((_player, index) => index % count === pod));
}

/** The players sit as far apart as they can, with bots between them. */
export function openDraft(ruleset: Ruleset, players: readonly number[], random: Random): Draft {
  const seats = Array.from({ length: LIMITED.podSize }, (_, seat) => ({
    player: players.find((_player, index) => Math.floor((index * LIMITED.podSize) / players.length) === seat) ?? null,
    pack: tournamentPack(ruleset, random),
    unopened: Array.from({ length: LIMITED.draftPacks - 1 }, () => tournamentPack(ruleset, random)),
    pool: [],
  }));
  return { passes: 0, seats };
}

function taking(seat: DraftSeat, index: number): DraftSeat {
  return { ...seat, pack: seat.pack.toSpliced(index, 1), pool: [...seat.pool, ...seat.pack.slice(index, index + 1)] };
}

/** The pod waits for `player` again. */
export function comeBack(draft: Draft, player: number): Draft {
  return { ...draft, seats: draft.seats.map((seat) => (seat.player === player ? { ...seat, missed: 0 } : seat)) };
}

/** `player` takes the card at `index` of their pack. They must not have picked from it yet. */
export function pick(draft: Draft, player: number, index: number): Draft {
  const seats = draft.seats.map((seat) => (seat.player === player ? taking(seat, index) : seat));
  return comeBack({ ...draft, seats }, player);
}

function pickFor(ruleset: Ruleset, seat: DraftSeat): DraftSeat {
  const missed = (seat.missed ?? 0) + Number(seat.pack.length > 1);
  return { ...taking(seat, sensiblePick(ruleset, seat.pack, seat.pool)), missed };
}

/** Picks for every seat that has not, and passes the packs: left, then right for the second pack, then left. */
export function pass(ruleset: Ruleset, draft: Draft): Draft {
  const picked = draft.seats.map((seat) => (hasPicked(draft, seat) ? seat : pickFor(ruleset, seat)));
  const from = Math.floor(draft.passes / LIMITED.packSize) % 2 === 0 ? -1 : 1;
  const seats = picked.map((seat, at) => {
    if (seat.pack.length > 0) return { ...seat, pack: picked.at((at + from) % picked.length)?.pack ?? [] };
    const [pack = [], ...unopened] = seat.unopened;
    return { ...seat, pack, unopened };
  });
  const passed = { passes: draft.passes + 1, seats };
  // A pack's last card is no choice.
  return seats.some(({ pack }) => pack.length === 1) ? pass(ruleset, passed) : passed;
}

/** The pool of one seat at a table of bots, for a player who came too late to draft. */
export function draftedPool(ruleset: Ruleset, random: Random): CardId[] {
  let draft = openDraft(ruleset, [], random);
  while (!isDrafted(draft)) draft = pass(ruleset, draft);
  return draft.seats[0]?.pool ?? [];
}
