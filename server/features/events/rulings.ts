// What the organiser may do about a player or a match. Each act goes in the event's log.
import {
  currentRound,
  liveGameIn,
  type Match,
  type Outcome,
  type PlayerNumber,
  playersOf,
  type Verdict,
  verdictByForfeit,
} from '@/engine/events';
import type { Database, Transaction } from '../../platform/db';
import { Refusal } from '../../platform/refusal';
import { lockActiveAccounts, playerNamed } from '../accounts';
import { adjudicate, type GameServices } from '../games';
import { addEntry, entryOf, houseCards, refuseUnlessWelcome } from './entries';
import { storePlaces } from './finish';
import { decide } from './matches';
import { tell } from './notices';
import { asOrganiser, type Organising, refuseIfOver } from './organise';
import { logAct, readEvent, type StoredEvent, type Table, updateEntry } from './store';

/** The last result of an evening is often the one to mend, and the event has finished by then. */
const CORRECTIONS_MS = 3_600_000;

/** Enters a player with a ready-made deck, or brings one back who was dropped or absent. */
export async function addPlayer(db: Database, who: Organising, name: string): Promise<void> {
  const { id: accountId } = await playerNamed(db, name);
  await db.transaction(async (outer) => {
    await lockActiveAccounts(outer, [accountId]);
    await asOrganiser(outer, who, async (tx, event) => {
      const entry = entryOf(event, accountId);
      if (entry?.status === 'in') throw new Refusal('CONFLICT', `${name} is in already.`);
      if (entry?.status === 'left')
        throw new Refusal('CONFLICT', `${name} chose to leave, and must come back themselves.`);
      await refuseUnlessWelcome(tx, event, accountId);
      if (entry) await updateEntry(tx, event.id, entry.player, { status: 'in', agreed: false });
      const player = entry?.player ?? (await addEntry(tx, event, { ...houseCards(event), accountId, agreed: false }));
      await logAct(tx, event.id, { kind: 'added', player });
      await tell(tx, event, [{ accountId }], 'event-added');
    });
  });
}

/** Decides a match, and gives the game that must then be stopped. */
async function overrule(
  tx: Transaction,
  event: StoredEvent,
  match: Match,
  verdict: Verdict | null,
): Promise<string | null> {
  const gameId = liveGameIn(match);
  const own = entryOf(event, event.organiserId);
  // Otherwise an organiser who was losing could keep their rating.
  if (gameId && event.rated && own && match.players.includes(own.player)) {
    throw new Refusal('FORBIDDEN', 'Finish your own rated game first.');
  }
  await decide(tx, event, match, verdict);
  return gameId;
}

/** An organiser's word moves no rating, so the game counts as aborted. */
async function stop(services: GameServices, gameId: string | null): Promise<void> {
  if (gameId) await adjudicate(services, gameId, () => ({ winner: null, reason: 'aborted' }));
}

/** The player forfeits the match that they are in, and cannot come back unless they are added. */
export async function dropPlayer(services: GameServices, who: Organising, player: PlayerNumber): Promise<void> {
  const gameId = await asOrganiser(services.db, who, async (tx, event) => {
    refuseIfOver(event);
    const entry = event.entries.find((each) => each.player === player);
    if (!entry) throw new Refusal('NOT_FOUND', 'There is no such player in this event.');
    if (entry.status !== 'in' && entry.status !== 'absent') return null;
    await updateEntry(tx, event.id, player, { status: 'removed' });
    await logAct(tx, event.id, { kind: 'dropped', player });
    await tell(tx, event, [entry], 'event-dropped');
    const match = event.matches.find(({ verdict, players }) => !verdict && players.includes(player));
    return match
      ? overrule(
          tx,
          event,
          match,
          verdictByForfeit(match, (one) => one === player),
        )
      : null;
  });
  await stop(services, gameId);
}

/** Why a match's result can no longer be set, or null if it can. */
export function whyFinal(event: StoredEvent, match: Match): string | null {
  const { stage, endedAt, entries, matches } = event;
  if (match.players[1] === null) return 'A bye has no result to correct.';
  const closed = endedAt && Date.now() - endedAt.getTime() > CORRECTIONS_MS;
  if (stage === 'cancelled' || closed || entries.some(({ prizePacks }) => prizePacks !== null))
    return 'The results are final.';
  if (matches.at(-1)?.knockout && match.round < currentRound(event)) return 'The bracket has moved on from that match.';
  return null;
}

/** Sets a match's result, whether or not it has one. Rounds that were paired since then stand. */
export async function correctResult(
  services: GameServices,
  who: Organising,
  at: Table,
  outcome: Outcome,
): Promise<void> {
  const gameId = await asOrganiser(services.db, who, async (tx, event) => {
    const match = event.matches.find(({ round, table }) => round === at.round && table === at.table);
    if (!match) throw new Refusal('NOT_FOUND', 'There is no such match.');
    const reason = whyFinal(event, match);
    if (reason) throw new Refusal('CONFLICT', reason);
    if (match.knockout && outcome !== 'first' && outcome !== 'second') {
      throw new Refusal('BAD_REQUEST', 'A knockout match needs a winner.');
    }
    if (match.verdict?.outcome === outcome) return null;
    await logAct(tx, event.id, { kind: 'corrected', players: playersOf(match), outcome });
    const live = await overrule(tx, event, match, { outcome, by: 'organiser' });
    if (event.endedAt) await storePlaces(tx, await readEvent(tx, event.id));
    return live;
  });
  await stop(services, gameId);
}
