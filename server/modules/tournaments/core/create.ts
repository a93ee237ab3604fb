import { and, eq, isNull, sql } from 'drizzle-orm';
import { z } from 'zod';
import { FORMAT_IDS } from '@/engine/collection';
import { printable } from '@/engine/text';
import {
  CUTS,
  DECK_SOURCES,
  TOURNAMENT_LIMITS,
  mayBeRated,
  type Plan,
  SYSTEMS,
  USUAL_PLAN,
  usualMinutes,
} from '@/engine/tournaments';
import { isOffensive, lockActiveAccounts, refuseIfBot } from '@/server/modules/account';
import { clockInput, STANDARD_CLOCK } from '@/server/modules/game';
import { setForPlay } from '@/server/modules/workshop';
import type { Database } from '@/server/platform/db';
import { randomId } from '@/server/platform/random-id';
import { Refusal } from '@/server/platform/refusal';
import { tournaments } from './tables';

const MOST_UNFINISHED = 10;
const MOST_DAYS_AHEAD = 90;

function between(least: number, most: number, what: string, unit: string): z.ZodInt {
  const message = `${what} ${least} to ${most} ${unit}.`;
  return z.int(message).min(least, message).max(most, message);
}

function isAhead(time: string): boolean {
  const days = (Date.parse(time) - Date.now()) / 86_400_000;
  return days > 0 && days <= MOST_DAYS_AHEAD;
}

export const tournamentInput = z
  .strictObject({
    name: z
      .string()
      .max(TOURNAMENT_LIMITS.nameLength, `An event's name has at most ${TOURNAMENT_LIMITS.nameLength} characters.`)
      .transform((name) => printable(name, TOURNAMENT_LIMITS.nameLength))
      .refine((name) => /[\p{L}\p{N}\p{S}]/u.test(name), 'Give the event a name.')
      .refine((name) => !isOffensive(name), 'Choose a name that everyone would be glad to see on the wall.'),
    system: z.enum(SYSTEMS).default(USUAL_PLAN.system),
    rounds: between(1, TOURNAMENT_LIMITS.rounds, 'A Swiss has', 'rounds').default(USUAL_PLAN.rounds),
    cut: z.literal(CUTS, 'A cut is of 2, 4, 8 or 16 players.').default(USUAL_PLAN.cut),
    bestOf: z.literal([1, 3], 'A match is one game, or the best of three.').default(USUAL_PLAN.bestOf),
    minutes: between(1, TOURNAMENT_LIMITS.minutes, 'A time limit is', 'minutes').optional(),
    breakSeconds: between(0, 1800, 'A break is', 'seconds').default(USUAL_PLAN.breakSeconds),
    decks: z.enum(DECK_SOURCES).default(USUAL_PLAN.decks),
    buildMinutes: between(1, 60, 'Building takes', 'minutes').default(USUAL_PLAN.buildMinutes),
    pickSeconds: between(5, 120, 'A pick takes', 'seconds').default(USUAL_PLAN.pickSeconds),
    format: z.enum(FORMAT_IDS).default('open'),
    setId: z.uuid('There is no such set.').optional(),
    clock: clockInput.default(STANDARD_CLOCK),
    startsAt: z.iso
      .datetime({ offset: true, error: 'That is not a date and time.' })
      .refine(isAhead, `Choose a time in the next ${MOST_DAYS_AHEAD} days.`)
      .nullish(),
    rated: z.boolean().default(false),
    listed: z.boolean().default(true),
    bots: z.boolean().default(false).describe('Admits bot accounts. It must be unrated, with decks brought.'),
    checkIn: z.boolean().default(false).describe('Pairs only those who are on the site at the start.'),
    listsOpen: z.boolean().default(false).describe('Shows decks and replays while it runs.'),
  })
  .refine(({ system, cut }) => cut === 0 || system === 'swiss', 'Only a Swiss has a cut.')
  .refine((input) => !input.rated || mayBeRated(input, input.format), 'Only an event in Standard or Open can be rated.')
  .refine(
    ({ bots, rated, decks }) => !bots || (!rated && decks === 'brought'),
    'An event that admits bots is unrated, and its players bring their decks.',
  )
  .refine(
    ({ setId, rated, decks, format }) => !setId || (!rated && (decks !== 'brought' || format === 'open')),
    'An event with a player’s set is unrated, and in Open unless it deals its own cards.',
  );

export function createTournament(
  db: Database,
  organiserId: string,
  input: z.infer<typeof tournamentInput>,
): Promise<{ id: string }> {
  const { name, format, setId, clock, startsAt, rated, listed, bots, checkIn, listsOpen, minutes, ...rest } = input;
  const plan: Plan = { ...rest, minutes: minutes ?? usualMinutes(rest) };
  return db.transaction(async (tx) => {
    await lockActiveAccounts(tx, [organiserId]);
    if (rated) await refuseIfBot(tx, organiserId, 'organise a rated event');
    if (
      (await tx.$count(tournaments, and(eq(tournaments.organiserId, organiserId), isNull(tournaments.endedAt)))) >=
      MOST_UNFINISHED
    ) {
      throw new Refusal(
        'FORBIDDEN',
        'too-many-events',
        `You are organising ${MOST_UNFINISHED} events already. End or cancel one first.`,
        { most: MOST_UNFINISHED },
      );
    }
    const id = randomId();
    await tx.insert(tournaments).values({
      ...{ id, name, organiserId, plan, clock, rated, listed, bots, checkIn, listsOpen },
      format: plan.decks === 'brought' ? format : 'pool',
      setAuthorId: setId ? sql`(select author_id from made_sets where id = ${setId})` : null,
      set: setId ? await setForPlay(tx, setId, organiserId) : null,
      startsAt: startsAt ? new Date(startsAt) : null,
    });
    return { id };
  });
}
