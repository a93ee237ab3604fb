// The one exit for other players' decks.
import type { CardId } from '@/engine';
import type { PlayerNumber } from '@/engine/events';
import type { Queries } from '../../platform/db';
import { Refusal } from '../../platform/refusal';
import type { Terms } from '../games';
import { namingFor } from './naming';
import { entriesOf, type EventRow, readEvent, readRow } from './store';
import { eventEntries } from './tables';

/** Even open lists are shown only once they are locked. */
export function listsAreShown({ stage, listsOpen, endedAt }: EventRow): boolean {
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
    'This game is part of an event whose decks are still hidden. Its replay opens when the event ends.',
  );
}

export async function deckInEvent(
  db: Queries,
  readerId: string | undefined,
  id: string,
  player: PlayerNumber,
): Promise<{ name: string; cards: CardId[] }> {
  const event = await readEvent(db, id);
  const [entry] = await db
    .select()
    .from(eventEntries)
    .where(entriesOf(id, [player]));
  if (!entry) throw new Refusal('NOT_FOUND', 'There is no such player in this event.');
  if (entry.accountId !== readerId) {
    if (!listsAreShown(event)) throw new Refusal('FORBIDDEN', 'The decks are hidden until the event ends.');
    if ((await namingFor(db, event, readerId)).isHidden(player))
      throw new Refusal('FORBIDDEN', "This player's deck is private.");
    if (!event.matches.some(({ players }) => players.includes(player)) || !entry.ready) {
      throw new Refusal('FORBIDDEN', 'This deck has not been played in the event.');
    }
  }
  return { name: entry.deckName, cards: entry.deck.map(({ card }) => card).sort() };
}
