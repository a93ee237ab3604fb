import { createParser, type inferParserType, parseAsString, parseAsStringLiteral } from 'nuqs';
import { validate } from 'uuid';
import type { Inputs } from '@/app/_kit/api/client';

const matching = (isValid: (text: string) => boolean) =>
  createParser({ parse: (text) => (isValid(text) ? text : null), serialize: (text) => text });

const day = matching((text) => /^[12]\d{3}-\d\d-\d\d$/.test(text) && !Number.isNaN(Date.parse(text)));

/** The filters as they stand in the address. A value that can't be read counts as absent. */
export const FILTERS = {
  result: parseAsStringLiteral(['win', 'loss', 'draw', 'aborted']),
  mode: parseAsStringLiteral(['ranked', 'casual', 'challenge', 'event', 'bot', 'campaign', 'run', 'ladder']),
  deck: matching(validate),
  opponent: parseAsString,
  from: day,
  to: day,
};

export type Filters = inferParserType<typeof FILTERS>;

/** Midnight in the reader's time zone. Days are added by the calendar, because not all of them have 24 hours. */
function midnight(date: string, daysLater: number): string {
  const moment = new Date(`${date}T00:00`);
  moment.setDate(moment.getDate() + daysLater);
  return moment.toISOString();
}

export function queryFor({ result, mode, deck, opponent, from, to }: Filters): NonNullable<Inputs['history']['list']> {
  return {
    result: result ?? undefined,
    mode: mode ?? undefined,
    deckId: deck ?? undefined,
    opponent: opponent?.trim() || undefined,
    from: from ? midnight(from, 0) : undefined,
    before: to ? midnight(to, 1) : undefined,
  };
}
