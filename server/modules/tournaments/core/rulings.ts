// What the organiser may do about a player or a match. Each act goes in the tournament's log.
import {
  currentRound,
  liveGameIn,
  type Match,
  type MatchOutcome,
  type PlayerNumber,
  playersOf,
  resultFor,
  type MatchVerdict,
  verdictByForfeit,
} from '@/engine/tournaments';
import { isBlocked, lockActiveAccounts, notify, playerNamed } from '@/server/modules/account';
import { adjudicate, type GameServices } from '@/server/modules/game';
import type { Database, Transaction } from '@/server/platform/db';
import { Refusal } from '@/server/platform/refusal';
import { refuseUnlessWelcome } from './entries';
import { revisePlaces } from './finish';
import { invite } from './invitations';
import { decide } from './matches';
import { tell } from './notices';
import { asOrganiser, type Organising, refuseIfOver } from './organise';
import { entryOf, logTournamentAct, type StoredTournament, type MatchKey, updateEntry } from './store';

/** How long after the end a result may be corrected. The wrong one is often the last, which finished the tournament. */
const CORRECTIONS_MS = 3_600_000;

/** Invites a player, or lifts a drop. Either way they are not paired until they enter, or come back, themselves. */
export async function addPlayer(db: Database, who: Organising, name: string): Promise<void> {
  const { id: accountId } = await playerNamed(db, name);
  await db.transaction(async (outer) => {
    await lockActiveAccounts(outer, [accountId]);
    await asOrganiser(outer, who, async (tx, tournament) => {
      refuseIfOver(tournament);
      const entry = entryOf(tournament, accountId);
      if (entry?.status === 'removed') {
        await updateEntry(tx, tournament.id, entry.player, { status: 'left' });
        await logTournamentAct(tx, tournament.id, { kind: 'undropped', player: entry.player });
        if (!(await isBlocked(tx, who.accountId, accountId))) await tell(tx, tournament, [entry], 'event-undropped');
        return;
      }
      if (entry?.status === 'in') throw new Refusal('CONFLICT', 'already-entered', `${name} is in already.`, { name });
      if (entry)
        throw new Refusal('CONFLICT', 'entered-before', `${name} has entered before, and must come back themselves.`, {
          name,
        });
      await refuseUnlessWelcome(tx, tournament, accountId);
      await invite(tx, tournament, accountId);
    });
  });
}

/** Decides a match and tells its players, and gives the game that must then be stopped. */
async function overrule(
  tx: Transaction,
  tournament: StoredTournament,
  match: Match,
  verdict: MatchVerdict | null,
  dropped?: PlayerNumber,
): Promise<string | null> {
  const gameId = liveGameIn(match);
  const own = entryOf(tournament, tournament.organiserId);
  // Otherwise an organiser who was losing their own game could stop it, and keep their rating.
  if (gameId && tournament.rated && own && match.players.includes(own.player)) {
    throw new Refusal('FORBIDDEN', 'own-game-first', 'Finish your own rated game first.');
  }
  await decide(tx, tournament, match, verdict);
  const about = {
    eventId: tournament.id,
    name: tournament.name,
    why: dropped === undefined ? 'set' : 'dropped',
  } as const;
  for (const { player, accountId } of tournament.entries) {
    if (!match.players.includes(player) || player === dropped) continue;
    await notify(tx, [accountId], { kind: 'event-ruled', ...about, result: resultFor({ ...match, verdict }, player) });
  }
  return gameId;
}

/** Stops an overruled game. It counts as aborted, so that an organiser's ruling changes no rating. */
async function stop(services: GameServices, gameId: string | null): Promise<void> {
  if (gameId) await adjudicate(services, gameId, () => ({ winner: null, reason: 'aborted' }));
}

/** The player forfeits their match and takes no place, even if they have left already. */
export async function dropPlayer(services: GameServices, who: Organising, player: PlayerNumber): Promise<void> {
  const gameId = await asOrganiser(services.db, who, async (tx, tournament) => {
    refuseIfOver(tournament);
    const entry = tournament.entries.find((each) => each.player === player);
    if (!entry) throw new Refusal('NOT_FOUND', 'no-such-player', 'There is no such player in this event.');
    if (entry.status === 'removed') return null;
    await updateEntry(tx, tournament.id, player, { status: 'removed' });
    await logTournamentAct(tx, tournament.id, { kind: 'dropped', player });
    await tell(tx, tournament, [entry], 'event-dropped');
    const match = tournament.matches.find(({ verdict, players }) => !verdict && players.includes(player));
    if (!match) return null;
    const forfeit = verdictByForfeit(match, (one) => one === player);
    return overrule(tx, tournament, match, forfeit, player);
  });
  await stop(services, gameId);
}

/** Why a match's result can no longer be set, or null if it can. */
export function whyFinal(tournament: StoredTournament, match: Match): string | null {
  const { stage, endedAt, prizes, matches } = tournament;
  if (match.players[1] === null) return 'A bye has no result to correct.';
  const closed = endedAt && Date.now() - endedAt.getTime() > CORRECTIONS_MS;
  if (stage === 'cancelled' || closed || prizes) return 'The results are final.';
  if (matches.at(-1)?.knockout && match.round < currentRound(tournament))
    return 'The bracket has moved on from that match.';
  return null;
}

/** Sets a match's result, whether or not it has one. Rounds that were paired since then stand. */
export async function correctResult(
  services: GameServices,
  who: Organising,
  at: MatchKey,
  outcome: MatchOutcome,
): Promise<void> {
  const gameId = await asOrganiser(services.db, who, async (tx, tournament) => {
    const match = tournament.matches.find(({ round, table }) => round === at.round && table === at.table);
    if (!match) throw new Refusal('NOT_FOUND', 'no-such-match', 'There is no such match.');
    const reason = whyFinal(tournament, match);
    if (reason) throw new Refusal('CONFLICT', 'cannot-correct', reason);
    if (match.knockout && outcome === 'draw') {
      throw new Refusal(
        'BAD_REQUEST',
        'knockout-draw',
        'A knockout match cannot be drawn. Choose a winner, or have both lose.',
      );
    }
    if (match.verdict?.outcome === outcome) return null;
    await logTournamentAct(tx, tournament.id, { kind: 'corrected', players: playersOf(match), outcome });
    const live = await overrule(tx, tournament, match, { outcome, by: 'organiser' });
    if (tournament.endedAt) await revisePlaces(tx, tournament.id);
    return live;
  });
  await stop(services, gameId);
}
