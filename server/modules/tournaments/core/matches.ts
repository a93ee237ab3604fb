// A match's games: making them, and hearing how they ended.
import { eq } from 'drizzle-orm';
import type { GameState, Result } from '@/engine';
import {
  type Match,
  type MatchStep,
  matchStep,
  type MatchOutcome,
  type PlayerNumber,
  playersOf,
  type MatchVerdict,
  verdictByForfeit,
  verdictByPlay,
  verdictByTime,
} from '@/engine/tournaments';
import { lockAccounts, push } from '@/server/modules/account';
import {
  adjudicate,
  concede,
  createGame,
  type Entrant,
  type FinishedGame,
  type FinishedSeat,
} from '@/server/modules/game';
import { only, type Transaction } from '@/server/platform/db';
import { awayPlayers, busyPlayers } from './busy';
import { tell } from './notices';
import type { TournamentServices } from './services';
import {
  hintChanged,
  entriesOf,
  type TournamentRow,
  lockTournament,
  logTournamentAct,
  matchesOf,
  readEntries,
  readMatches,
  readRow,
  rulesetOfTournament,
  type StoredTournament,
  type MatchKey,
  updateEntry,
} from './store';
import { tournamentEntries, tournamentGames, tournamentMatches } from './tables';

/** A deck's own name could give its list away in a player's history. */
const DECK_NAME = 'Event deck';

/**
 * Locks the tournament, and reads it with only this match and its two players. Reading all of it for each game of a
 * round would cost too much.
 */
async function lockMatch(tx: Transaction, id: string, at: MatchKey): Promise<[StoredTournament, Match]> {
  await lockTournament(tx, id);
  const match = only(await readMatches(tx, id, at));
  return [
    { ...(await readRow(tx, id)), matches: [match], entries: await readEntries(tx, id, playersOf(match)) },
    match,
  ];
}

export async function decide(
  tx: Transaction,
  { id, now }: TournamentRow,
  at: MatchKey,
  verdict: MatchVerdict | null,
): Promise<void> {
  await tx.update(tournamentMatches).set({ verdict, since: now }).where(matchesOf(id, at));
  hintChanged(tx, id);
}

async function startGame(tx: Transaction, tournament: StoredTournament, match: Match): Promise<void> {
  const { id, format, clock, rated, entries } = tournament;
  const rows = await tx
    .select()
    .from(tournamentEntries)
    .where(entriesOf(id, playersOf(match)));
  const entrant = (player: PlayerNumber | null): Entrant => {
    const { accountId, deck, sorcerer } = only(rows.filter((row) => row.player === player));
    return { accountId, botLevel: null, deck: { id: null, name: DECK_NAME, copies: deck, sorcerer } };
  };
  const agreed = entries.every((entry) => entry.agreed);
  const gameId = await createGame(tx, {
    terms: {
      source: 'event',
      sourceId: id,
      format,
      ratingPool: rated && agreed ? 'live' : null,
      rewards: format === 'standard' && entries.every(({ deckId }) => deckId !== null),
      honours: true,
      noShow: 'loses',
      pace: 'live',
    },
    clock,
    ruleset: rulesetOfTournament(tournament),
    entrants: [entrant(match.players[0]), entrant(match.players[1])],
    firstSeat: match.games.length % 2 === 0 ? 0 : 1,
  });
  await tx
    .insert(tournamentGames)
    .values({ eventId: id, round: match.round, table: match.table, number: match.games.length + 1, gameId });
  hintChanged(tx, id);
  await push(
    tx,
    entries.map(({ accountId }) => accountId),
    {
      text: `Round ${match.round} of “${tournament.name}”: your game has begun.`,
      href: `/game/${gameId}`,
      urgent: true,
    },
  );
}

function byLife({ players: [first, second] }: GameState): Result {
  return { winner: first.life === second.life ? null : first.life > second.life ? 0 : 1, reason: 'round-limit' };
}

/**
 * Carries out a match's `step`, which was worked out from the unlocked read `seen`. Starting a game or deciding the
 * match is checked again under the locks, as another server may be first.
 */
export async function stepMatch(
  services: TournamentServices,
  seen: StoredTournament,
  at: Match,
  step: MatchStep,
): Promise<void> {
  const accountsOf = (players: PlayerNumber[]): string[] =>
    seen.entries.filter(({ player }) => players.includes(player)).map(({ accountId }) => accountId);
  if (step.kind === 'call-time') return adjudicate(services, step.gameId, byLife);
  if (step.kind === 'concede') return void (await concede(services, only(accountsOf([step.player])), step.gameId));
  await services.db.transaction(async (tx) => {
    await lockAccounts(tx, accountsOf(playersOf(at)));
    const [tournament, match] = await lockMatch(tx, seen.id, at);
    if (tournament.stage !== 'playing' || tournament.pausedAt !== null) return;
    const due = matchStep(
      tournament,
      match,
      await busyPlayers(tx, tournament),
      awayPlayers(services.presence, tournament),
    );
    if (due?.kind === 'play') await startGame(tx, tournament, match);
    if (due?.kind === 'decide') await decide(tx, tournament, match, due.verdict);
  });
}

function outcomeOf(game: FinishedGame, firstAccountId: string): MatchOutcome {
  const { outcome } = only(game.seats.filter(({ accountId }) => accountId === firstAccountId));
  return ({ win: 'first', loss: 'second', draw: 'draw', aborted: 'neither' } as const)[outcome];
}

/** The seat whose time ran out without one move. In a knockout's first game, that may be the round's time. */
function noShowIn({ result: { reason }, seats }: FinishedGame, { knockout, games }: Match): FinishedSeat | undefined {
  if (reason === 'round-limit') return knockout && games.length === 1 && seats[0].commands === 0 ? seats[0] : undefined;
  if (reason !== 'time' && reason !== 'abandoned') return undefined;
  return seats.find(({ outcome, commands }) => outcome === 'loss' && commands === 0);
}

/** An ending handler. A player whose time ran out without one move forfeits the match, and sits out until they return. */
export async function scoreTournamentGame(tx: Transaction, game: FinishedGame): Promise<void> {
  const { source, sourceId: id } = game.terms;
  if (source !== 'event' || id === null) return;
  const thisGame = eq(tournamentGames.gameId, game.id);
  const [tournament, before] = await lockMatch(tx, id, only(await tx.select().from(tournamentGames).where(thisGame)));
  const outcome = outcomeOf(
    game,
    only(tournament.entries.filter(({ player }) => player === before.players[0])).accountId,
  );
  await tx.update(tournamentGames).set({ outcome }).where(thisGame);
  hintChanged(tx, id);
  if (before.verdict || tournament.endedAt) return;

  const match = { ...before, games: before.games.map((each) => (each.id === game.id ? { ...each, outcome } : each)) };
  const noShow = noShowIn(game, match);
  const absent = noShow ? tournament.entries.find(({ accountId }) => accountId === noShow.accountId) : undefined;
  if (absent?.status === 'in') {
    await updateEntry(tx, id, absent.player, { status: 'absent' });
    await logTournamentAct(tx, id, { kind: 'absent', player: absent.player });
    await tell(tx, tournament, [absent], 'event-missed');
  }
  // If nobody moved in a knockout, the opponent may be missing too. `matchStep` decides, once it is known.
  if (absent && match.knockout && game.seats.every(({ commands }) => commands === 0))
    return decide(tx, tournament, match, null);
  const played =
    game.result.reason === 'round-limit' ? verdictByTime(match) : verdictByPlay(match, tournament.plan.bestOf);
  await decide(tx, tournament, match, verdictByForfeit(match, (player) => player === absent?.player) ?? played);
}
