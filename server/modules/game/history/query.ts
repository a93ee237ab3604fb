import { z } from 'zod';
import { playerName } from '@/server/modules/account';
import { seats } from '../games';

const PAGE_SIZE = 25;
export const LARGEST_PAGE = 200;

const instant = z.iso
  .datetime({ offset: true })
  .transform((text) => new Date(text))
  .refine((date) => date.getUTCFullYear() >= 1 && date.getUTCFullYear() <= 9999, 'That date is out of range.');

/** The sort key of the last game of a page. Games that end later sort before it, so they never shift a page. */
export function cursorAt(game: { endedAt: string; id: string }): string {
  return `${Date.parse(game.endedAt)}.${game.id}`;
}

const cursor = z
  .string()
  .regex(/^\d{1,14}\.[\w-]{1,64}$/, 'That is not a cursor from this list.')
  .transform((text) => {
    const [time, id = ''] = text.split('.');
    return { endedAt: new Date(Number(time)), id };
  });

export const historyQuery = z.strictObject({
  player: playerName.optional(),
  result: z.enum(seats.outcome.enumValues).optional(),
  mode: z.enum(seats.mode.enumValues).optional(),
  deckId: z.guid('That is not a deck.').optional(),
  opponent: playerName.optional(),
  /** From this instant, and before that one. */
  from: instant.optional(),
  before: instant.optional(),
  cursor: cursor.nullish(),
  limit: z.int().min(1).max(LARGEST_PAGE).default(PAGE_SIZE),
});

export type HistoryQuery = z.output<typeof historyQuery>;
