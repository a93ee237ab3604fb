import { escapeReplacements } from '../text';
import type { Copy, Deal, Move } from '..';
import { moveSchema, ownCardsSchema, positionSchema } from '../rules/parse';
import { FILE_VERSION, FORMAT } from './format';
import type { GameRecord } from './record';

const copyText = ({ card, finish }: Copy): string => (finish === 'normal' ? card : `${card}:${finish}`);
const dealJson = ({ sorcerer, cards, redraw }: Deal): object => ({
  sorcerer,
  cards: cards.map(copyText),
  redraw: redraw?.map(copyText),
});
const canonical = (move: Move): Move => moveSchema.parse(move);
const onePerLine = (items: object[]): string =>
  `[\n${items.map((item) => `    ${JSON.stringify(item)}`).join(',\n')}\n  ]`;

/**
 * A game as JSON, with a deck or a move on each line so that people can read it. The same game always gives the same
 * bytes, although a database hands its objects back with their keys in another order.
 */
export function writeGameFile({ players, mode, endedAt, setup, moves, result, hash }: GameRecord): string {
  const { rulesVersion, decks, ownCards, position } = setup;
  const version = ownCards || position ? FILE_VERSION : 1;
  const { secondSeatMagic, redraw, tuck, turnLimit, testing } = setup.options;
  const options = { secondSeatMagic, redraw, tuck, turnLimit, testing };
  const ending = { result: { winner: result.winner, reason: result.reason }, hash };
  const head = { format: FORMAT, version, players, mode, endedAt, ...ending, rulesVersion, options };
  const fields = [
    ...Object.entries(head).map(([name, value]) => `"${name}": ${JSON.stringify(value)}`),
    ...(ownCards ? [`"ownCards": ${onePerLine(ownCardsSchema.parse(ownCards))}`] : []),
    ...(position ? [`"position": ${JSON.stringify(positionSchema.parse(position))}`] : []),
    `"decks": ${onePerLine(decks.map(dealJson))}`,
    `"moves": ${onePerLine(moves.map(canonical))}`,
  ];
  return escapeReplacements(`{\n  ${fields.join(',\n  ')}\n}\n`);
}

/** The same file on one line, for a file of many games. JSON has no line break inside a string. */
export function writeGameLine(record: GameRecord): string {
  return writeGameFile(record).replace(/\n */g, '');
}
