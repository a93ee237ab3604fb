import { and, eq, isNull } from 'drizzle-orm';
import { z } from 'zod';
import { printable } from '@/engine/text';
import { lockActiveAccounts, notify, playerName, playerNamed, refreshPages } from '@/server/modules/account';
import { publishedDeck } from '@/server/modules/collection';
import { seats } from '@/server/modules/game';
import { eventById } from '@/server/modules/tournaments';
import { findCard } from '@/server/modules/workshop';
import type { Database, Queries } from '@/server/platform/db';
import { linkId } from '@/server/platform/random-id';
import { Refusal } from '@/server/platform/refusal';
import { judgesOf, listStaff } from './judges';
import { reports } from './tables';

declare module '@/server/modules/account/inbox/kinds' {
  interface NoticeKinds {
    /** The site has nobody who may answer the reader's report. */
    'report-unheard': object;
  }
}

const MOST_WAITING = 10;
const LONGEST_NOTE = 500;

const note = z
  .string()
  .max(LONGEST_NOTE, `A note has at most ${LONGEST_NOTE} characters.`)
  .transform((text) => printable(text, LONGEST_NOTE))
  .default('');

export const reportInput = z.discriminatedUnion('reason', [
  z.strictObject({ reason: z.literal('name'), name: playerName, note }),
  z.strictObject({
    reason: z.enum(['deck-name', 'stalling', 'boosting', 'program']),
    name: playerName,
    gameId: linkId,
    note,
  }),
  z.strictObject({ reason: z.literal('event-name'), eventId: linkId, note }),
  z.strictObject({ reason: z.literal('card'), cardId: linkId, note }),
  z.strictObject({ reason: z.literal('published-deck'), deckId: z.int().positive(), note }),
]);
type Complaint = z.infer<typeof reportInput>;

type Matter = Pick<typeof reports.$inferSelect, 'subjectId' | 'aboutId' | 'words'>;

async function matterOf(db: Queries, reporterId: string, complaint: Complaint): Promise<Matter> {
  if (complaint.reason === 'event-name') {
    const { id, organiserId, name } = await eventById(db, complaint.eventId);
    return { subjectId: organiserId, aboutId: id, words: name };
  }
  if (complaint.reason === 'published-deck') {
    const { authorId, name } = await publishedDeck(db, complaint.deckId);
    return { subjectId: authorId, aboutId: String(complaint.deckId), words: name };
  }
  if (complaint.reason === 'card') {
    const { authorId, shown } = await findCard(db, reporterId, complaint.cardId);
    return { subjectId: authorId, aboutId: shown.card.id, words: `${shown.card.name}. ${shown.card.flavour}`.trim() };
  }
  const { id: subjectId, name, privateHistory } = await playerNamed(db, complaint.name);
  if (complaint.reason === 'name') return { subjectId, aboutId: null, words: name };
  const [seat] = await db
    .select()
    .from(seats)
    .where(and(eq(seats.gameId, complaint.gameId), eq(seats.accountId, subjectId)));
  // A private player's game gets the same refusal as a missing one, or a reporter could find out who "Anonymous" is.
  if (!seat || (privateHistory && seat.opponentId !== reporterId)) {
    throw new Refusal('NOT_FOUND', 'no-such-game', `That is no game of ${name}’s that you can see.`, { name });
  }
  return { subjectId, aboutId: seat.gameId, words: complaint.reason === 'deck-name' ? seat.deckName : null };
}

export async function touchStaff(db: Queries): Promise<void> {
  refreshPages(db, 'moderation.queue', ...(await listStaff(db)).map(({ id }) => id));
}

/** Says whether anyone can answer it. If not, it waits until someone can. A repeat of one that still waits changes nothing. */
export function fileReport(db: Database, reporterId: string, complaint: Complaint): Promise<{ heard: boolean }> {
  const { reason, note } = complaint;
  return db.transaction(async (tx) => {
    await lockActiveAccounts(tx, [reporterId]);
    const matter = await matterOf(tx, reporterId, complaint);
    if (matter.subjectId === reporterId)
      throw new Refusal('BAD_REQUEST', 'not-yourself', 'You cannot report yourself.');
    const heard = judgesOf(await listStaff(tx), matter.subjectId).length > 0;
    const waiting = await tx
      .select()
      .from(reports)
      .where(and(eq(reports.reporterId, reporterId), isNull(reports.upheld)));
    const same = waiting.filter((each) => each.reason === reason && each.subjectId === matter.subjectId);
    if (same.some(({ aboutId }) => aboutId === matter.aboutId)) return { heard };
    if (waiting.length >= MOST_WAITING) {
      throw new Refusal(
        'FORBIDDEN',
        'too-many-reports',
        `You have ${MOST_WAITING} reports waiting. The moderators must answer one first.`,
        { most: MOST_WAITING },
      );
    }
    await tx.insert(reports).values({ ...matter, reporterId, reason, note });
    await touchStaff(tx);
    if (!heard) await notify(tx, [reporterId], { kind: 'report-unheard' });
    return { heard };
  });
}
