// The only place that shows a reader other players' deck lists.
import type { CardId, School } from '@/engine';
import type { PlayerNumber } from '@/engine/tournaments';
import type { Terms } from '@/server/modules/game';
import type { Queries } from '@/server/platform/db';
import { Refusal } from '@/server/platform/refusal';
import { readNaming } from './naming';
import { entriesOf, type TournamentRow, readTournament, readRow } from './store';
import { tournamentEntries } from './tables';

/** Deck lists are shown after the end. Open lists are also shown during play, when they can no longer be changed. */
export function listsAreShown({ stage, listsOpen, endedAt }: TournamentRow): boolean {
  return endedAt !== null || (listsOpen && (stage === 'playing' || stage === 'break'));
}

/** A replay shows both decks, so it waits for them to be shown. */
export async function refuseIfListsHidden(
  db: Queries,
  { source, sourceId }: Pick<Terms, 'source' | 'sourceId'>,
): Promise<void> {
  if (source !== 'event' || sourceId === null || listsAreShown(await readRow(db, sourceId))) return;
  throw new Refusal(
    'PRECONDITION_FAILED',
    'decks-hidden',
    'This game is part of an event whose decks are still hidden. Its replay opens when the event ends.',
  );
}

export async function deckInTournament(
  db: Queries,
  readerId: string | undefined,
  id: string,
  player: PlayerNumber,
): Promise<{ name: string; cards: CardId[]; sorcerer: School | null }> {
  const tournament = await readTournament(db, id);
  const [entry] = await db
    .select()
    .from(tournamentEntries)
    .where(entriesOf(id, [player]));
  if (!entry) throw new Refusal('NOT_FOUND', 'no-such-player', 'There is no such player in this event.');
  if (entry.accountId !== readerId) {
    if (!listsAreShown(tournament))
      throw new Refusal('FORBIDDEN', 'decks-hidden', 'The decks are hidden until the event ends.');
    if ((await readNaming(db, tournament, readerId)).isHidden(player))
      throw new Refusal('FORBIDDEN', 'deck-private', "This player's deck is private.");
    if (!tournament.matches.some(({ players }) => players.includes(player)) || !entry.ready) {
      throw new Refusal('FORBIDDEN', 'deck-not-played', 'This deck has not been played in the event.');
    }
  }
  return { name: entry.deckName, sorcerer: entry.sorcerer, cards: entry.deck.map(({ card }) => card).sort() };
}
