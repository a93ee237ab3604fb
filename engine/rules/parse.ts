// The schemas of what reaches the rules from outside: commands, moves and setups.
import * as z from 'zod/mini';
import { FINISHES } from '../cards/definition';
import { cardSchema } from '../cards/schema';
import { SCHOOLS } from '../cards/spec';
import type { Command, Move } from './commands';
import type { Position } from './position';
import { type Result, RESULT_REASONS } from './result';
import type { Setup } from './setup';
import { type Options } from './state';

const MOST_EXTRA_MAGIC = 100;
const MOST_OWN_CARDS = 100;
const MOST_IN_A_PILE = 100;
const MOST_IN_A_HAND = 5;
const LARGEST = 9999;

const whole = (least: number, most = Number.MAX_SAFE_INTEGER): z.ZodMiniNumberFormat =>
  z.int().check(z.gte(least), z.lte(most));
const pile = <Item extends z.ZodMiniType>(item: Item): z.ZodMiniArray<Item> =>
  z.array(item).check(z.maxLength(MOST_IN_A_PILE));
const id = whole(0);
const chosen = z.array(id).check(
  z.minLength(1),
  z.maxLength(MOST_IN_A_HAND),
  z.overwrite((ids) => ids.toSorted((a, b) => a - b)),
);
const seat = z.literal([0, 1]);

/** Equal commands come out as equal JSON. `object` decides what becomes of a key that is not known. */
function commandSchema(
  object: <Shape extends z.core.$ZodLooseShape>(shape: Shape) => z.ZodMiniObject<Shape>,
): z.ZodMiniType<Command> {
  const target = z.optional(id);
  const ability = z.optional(
    z.pipe(
      id,
      z.transform((index) => index || undefined),
    ),
  );
  return z.discriminatedUnion('type', [
    object({ type: z.literal('play'), card: id, target }),
    object({ type: z.literal('set'), card: id }),
    object({ type: z.literal('power'), target }),
    object({ type: z.literal('attack'), minion: id, target }),
    object({ type: z.literal('use'), minion: id, ability, target }),
    object({ type: z.literal('end'), tuck: z.optional(id) }),
    object({ type: z.literal('redraw'), cards: z.optional(chosen) }),
    object({ type: z.literal('draw') }),
    object({ type: z.literal('discard'), card: id }),
  ]);
}

const exactCommand = commandSchema(z.strictObject);

/** Null unless the value is exactly a command: a player's mistyped `target` must not become an attack on the opponent. */
export function parseCommand(value: unknown): Command | null {
  return exactCommand.safeParse(value).data ?? null;
}

export const resultSchema: z.ZodMiniType<Result> = z.object({
  winner: z.nullable(seat),
  reason: z.enum(RESULT_REASONS),
});

/** A stored move, less any keys that are not known. Whether its author may make it is for `applyMove` to say. */
export const moveSchema: z.ZodMiniType<Move> = z.object({
  author: z.union([seat, z.literal('server')]),
  command: z.union([
    commandSchema(z.object),
    z.object({ type: z.enum(['concede', 'timeout']) }),
    z.object({ type: z.literal('adjudicate'), result: resultSchema }),
  ]),
});

export const optionsSchema: z.ZodMiniType<Options> = z.object({
  secondSeatMagic: whole(0, MOST_EXTRA_MAGIC),
  redraw: z.boolean(),
  tuck: z.boolean(),
  turnLimit: z.nullable(whole(1)),
  testing: z.boolean(),
});

const change = z.object({ attack: whole(-LARGEST, LARGEST), defence: whole(-LARGEST, LARGEST) });
const side = z.partial(
  z.object({
    life: whole(1, LARGEST),
    magic: whole(0, LARGEST),
    hand: pile(z.string()),
    minions: pile(
      z.object({
        card: z.string(),
        steps: z.optional(pile(z.union([z.string(), change]))),
        ward: z.optional(z.boolean()),
      }),
    ),
    ritual: z.object({ card: z.string(), charges: z.optional(whole(0, LARGEST)) }),
    faceDown: pile(z.string()),
    graveyard: pile(z.string()),
  }),
);

export const positionSchema: z.ZodMiniType<Position> = z.object({
  turn: z.optional(whole(1, LARGEST)),
  players: z.tuple([side, side]),
});

export const ownCardsSchema = z.array(cardSchema).check(z.maxLength(MOST_OWN_CARDS));

const copies = z.array(z.object({ card: z.string(), finish: z.enum(FINISHES) }));
const deal = z.object({ sorcerer: z.optional(z.enum(SCHOOLS)), cards: copies, redraw: z.optional(copies) });

/** The shape of a setup. Whether its cards exist is for `openingState` to say. */
export const setupSchema: z.ZodMiniType<Setup> = z.object({
  rulesVersion: whole(1),
  ownCards: z.optional(ownCardsSchema),
  options: optionsSchema,
  decks: z.tuple([deal, deal]),
  position: z.optional(positionSchema),
});
