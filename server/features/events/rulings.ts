// What the organiser may do about a player or a match. Each act goes in the event's log.
import {
  currentRound,
  liveGameIn,
  type Match,
  type Outcome,
  type PlayerNumber,
  playersOf,
  resultFor,
  type Verdict,
  verdictByForfeit,
} from '@/engine/events';
import type { Database, Transaction } from '../../platform/db';
import { Refusal } from '../../platform/refusal';
import { lockActiveAccounts, playerNamed } from '../accounts';
import { isBlocked } from '../blocks';
import { adjudicate, type GameServices } from '../games';
import { notify } from '../inbox';
import { refuseUnlessWelcome } from './entries';
import { revisePlaces } from './finish';
import { invite } from './invitations';
import { decide } from './matches';
import { tell } from './notices';
import { asOrganiser, type Organising, refuseIfOver } from './organise';
import { entryOf, logAct, type StoredEvent, type Table, updateEntry } from './store';

/** The last result of an evening is often the one to mend, and the event has finished by then. */
const CORRECTIONS_MS = 3_600_000;

/** Invites a player, or lifts a drop. Either way they are not paired until they enter, or come back, themselves. */
export async function addPlayer(db: Database, who: Organising, name: string): Promise<void> {
  const { id: accountId } = await playerNamed(db, name);
  await db.transaction(async (outer) => {
    await lockActiveAccounts(outer, [accountId]);
    await asOrganiser(outer, who, async (tx, event) => {
      refuseIfOver(event);
      const entry = entryOf(event, accountId);
      if (entry?.status === 'removed') {
        await updateEntry(tx, event.id, entry.player, { status: 'left' });
        await logAct(tx, event.id, { kind: 'undropped', player: entry.player });
        if (!(await isBlocked(tx, who.accountId, accountId))) await tell(tx, event, [entry], 'event-undropped');
        return;
      }
      if (entry?.status === 'in') throw new Refusal('CONFLICT', `${name} is in already.`);
      if (entry) throw new Refusal('CONFLICT', `${name} has entered before, and must come back themselves.`);
      await refuseUnlessWelcome(tx, event, accountId);
      await invite(tx, event, accountId);
    });
  });
}

/** Decides a match and tells its players, and gives the game that must then be stopped. */
async function overrule(
  tx: Transaction,
  event: StoredEvent,
  match: Match,
  verdict: Verdict | null,
  dropped?: PlayerNumber,
): Promise<string | null> {
  const gameId = liveGameIn(match);
  const own = entryOf(event, event.organiserId);
  // Otherwise an organiser who was losing could keep their rating.
  if (gameId && event.rated && own && match.players.includes(own.player)) {
    throw new Refusal('FORBIDDEN', 'Finish your own rated game first.');
  }
  await decide(tx, event, match, verdict);
  const about = { eventId: event.id, name: event.name, why: dropped === undefined ? 'set' : 'dropped' } as const;
  for (const { player, accountId } of event.entries) {
    if (!match.players.includes(player) || player === dropped) continue;
    await notify(tx, [accountId], { kind: 'event-ruled', ...about, result: resultFor({ ...match, verdict }, player) });
  }
  return gameId;
}

/** An organiser's word moves no rating, so the game counts as aborted. */
async function stop(services: GameServices, gameId: string | null): Promise<void> {
  if (gameId) await adjudicate(services, gameId, () => ({ winner: null, reason: 'aborted' }));
}

/** The player forfeits their match and takes no place, even if they have left already. */
export async function dropPlayer(services: GameServices, who: Organising, player: PlayerNumber): Promise<void> {
  const gameId = await asOrganiser(services.db, who, async (tx, event) => {
    refuseIfOver(event);
    const entry = event.entries.find((each) => each.player === player);
    if (!entry) throw new Refusal('NOT_FOUND', 'There is no such player in this event.');
    if (entry.status === 'removed') return null;
    await updateEntry(tx, event.id, player, { status: 'removed' });
    await logAct(tx, event.id, { kind: 'dropped', player });
    await tell(tx, event, [entry], 'event-dropped');
    const match = event.matches.find(({ verdict, players }) => !verdict && players.includes(player));
    if (!match) return null;
    const forfeit = verdictByForfeit(match, (one) => one === player);
    return overrule(tx, event, match, forfeit, player);
  });
  await stop(services, gameId);
}

/** Why a match's result can no longer be set, or null if it can. */
export function whyFinal(event: StoredEvent, match: Match): string | null {
  const { stage, endedAt, prizes, matches } = event;
  if (match.players[1] === null) return 'A bye has no result to correct.';
  const closed = endedAt && Date.now() - endedAt.getTime() > CORRECTIONS_MS;
  if (stage === 'cancelled' || closed || prizes) return 'The results are final.';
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
    if (match.knockout && outcome === 'draw') {
      throw new Refusal('BAD_REQUEST', 'A knockout match cannot be drawn. Choose a winner, or have both lose.');
    }
    if (match.verdict?.outcome === outcome) return null;
    await logAct(tx, event.id, { kind: 'corrected', players: playersOf(match), outcome });
    const live = await overrule(tx, event, match, { outcome, by: 'organiser' });
    if (event.endedAt) await revisePlaces(tx, event.id);
    return live;
  });
  await stop(services, gameId);
}
