import * as z from 'zod/mini';
import { toDotPath } from 'zod/v4/core';
import {
  type Copy,
  CURRENT_RULESET,
  type Deal,
  FINISHES,
  HIDDEN,
  type RulesNamed,
  type Ruleset,
  rulesetOf,
  SCHOOLS,
} from '..';
import { MAX_DECK_CARDS } from '../decks';
import { moveSchema, optionsSchema, ownCardsSchema, positionSchema, resultSchema } from '../rules/parse';
import { printable, quoted } from '../text';
import { FILE_VERSION, FORMAT, MAX_MOVES } from './format';
import type { GameRecord } from './record';

export class BadFile extends Error {}

const LONGEST_NAME = 40;

const version = z.int().check(z.gte(1));
const copies = z.array(z.string()).check(z.maxLength(MAX_DECK_CARDS));
const deal = z.object({ sorcerer: z.optional(z.enum(SCHOOLS)), cards: copies, redraw: z.optional(copies) });
/** Other programs write a space for the T, and no colon in the offset. */
const time = z.pipe(
  z.string().check(z.overwrite((text) => text.replace(' ', 'T').replace(/([+-]\d\d)(\d\d)$/, '$1:$2'))),
  z.iso.datetime({ offset: true }),
);

/** Fields that it does not know are ignored, so that a version can gain some. */
const fileSchema = z.object({
  players: z.tuple([z.string(), z.string()]),
  mode: z.catch(z.nullish(z.string()), null),
  endedAt: z.nullish(time),
  options: optionsSchema,
  ownCards: z.optional(ownCardsSchema),
  position: z.optional(positionSchema),
  decks: z.tuple([deal, deal]),
  moves: z.array(moveSchema).check(z.maxLength(MAX_MOVES)),
  result: resultSchema,
  hash: z.string().check(z.regex(/^[\da-f]{16}$/)),
});

const EXPECTED: Record<string, string> = {
  version: 'a whole number',
  rulesVersion: 'a whole number',
  players: 'two names',
  endedAt: 'a time like 2026-03-01T18:30:00Z',
  options: 'an object',
  'options.secondSeatMagic': 'a whole number up to 100',
  'options.turnLimit': 'a whole number or null',
  'options.redraw': 'true or false',
  'options.tuck': 'true or false',
  'options.testing': 'true or false',
  ownCards: 'a list of valid cards',
  position: 'a starting position',
  decks: `two decks, each with a list of at most ${MAX_DECK_CARDS} card ids, and a known sorcerer or none`,
  moves: `a list of at most ${MAX_MOVES} moves`,
  result: 'a winner and a reason',
  hash: '16 hexadecimal digits',
};

function explain({ code, message, path }: z.core.$ZodIssue): string {
  const [field, part] = path;
  if (code === 'custom') return message;
  if (field === 'moves' && typeof part === 'number') {
    return `Move ${part + 1} is malformed: it must be an author and a known command.`;
  }
  if (field === 'ownCards' && typeof part === 'number') {
    const fault =
      path.length > 2 ? `${quoted(toDotPath(path.slice(2)))} is missing or not valid` : 'its fields are not a card’s';
    return `Card ${part + 1} of "ownCards" is malformed: ${fault}.`;
  }
  const name = field === 'options' && part ? `options.${String(part)}` : String(field);
  return `"${name}" must be ${EXPECTED[name]}.`;
}

function parse<T>(schema: z.ZodMiniType<T>, file: unknown): T {
  const parsed = schema.safeParse(file);
  if (parsed.success) return parsed.data;
  throw new BadFile(parsed.error.issues.slice(0, 1).map(explain).join());
}

function checkVersion(found: number, subject: string, newest: number): void {
  if (found <= newest) return;
  throw new BadFile(
    `This game needs a newer Sorcery: it uses version ${found} of ${subject}, and the newest known here is ${newest}.`,
  );
}

function rulesetFor(named: RulesNamed): Ruleset {
  try {
    return rulesetOf(named);
  } catch (error) {
    throw new BadFile(error instanceof Error ? error.message : String(error));
  }
}

function parseCopy(text: string, player: number, { findCard }: Ruleset): Copy {
  const [, id = text, written = 'normal'] = /^([^:]*):(.*)$/.exec(text) ?? [];
  const card = id === HIDDEN.id ? id : findCard(id)?.id;
  const finish = FINISHES.find((each) => each === written);
  if (card && finish) return { card, finish };
  throw new BadFile(
    `Player ${player}'s deck has an unknown ${card ? 'finish' : 'card'}, ${quoted(text)}. The game may need a newer Sorcery.`,
  );
}

/** Checks the shape of a parsed file. The versions come first, because a newer file may have any other shape. */
export function parseRecord(file: unknown): GameRecord {
  if (!z.object({ format: z.literal(FORMAT) }).safeParse(file).success) {
    throw new BadFile(`This is not a Sorcery game file: its "format" is not "${FORMAT}".`);
  }
  checkVersion(parse(z.object({ version }), file).version, 'the file format', FILE_VERSION);
  const { rulesVersion } = parse(z.object({ rulesVersion: version }), file);
  checkVersion(rulesVersion, 'the rules', CURRENT_RULESET.version);

  const { players, mode, endedAt, options, ownCards, position, decks, moves, result, hash } = parse(fileSchema, file);
  const ruleset = rulesetFor({ rulesVersion, ownCards });
  const nameOf = (seat: 0 | 1): string => printable(players[seat], LONGEST_NAME) || `Player ${seat + 1}`;
  function dealOf(seat: 0 | 1): Deal {
    const { sorcerer, cards, redraw } = decks[seat];
    const copy = (text: string): Copy => parseCopy(text, seat + 1, ruleset);
    return { ...(sorcerer && { sorcerer }), cards: cards.map(copy), ...(redraw && { redraw: redraw.map(copy) }) };
  }
  return {
    players: [nameOf(0), nameOf(1)],
    mode: typeof mode === 'string' ? printable(mode, LONGEST_NAME) : null,
    endedAt: endedAt ?? null,
    setup: { rulesVersion, ownCards, options, decks: [dealOf(0), dealOf(1)], position },
    moves,
    result,
    hash,
  };
}
