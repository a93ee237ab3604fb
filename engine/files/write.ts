import type { Copy, Deal } from '..';
import { FILE_VERSION, FORMAT } from './format';
import type { GameRecord } from './record';

const copyText = ({ card, finish }: Copy): string => (finish === 'normal' ? card : `${card}:${finish}`);
const dealJson = ({ cards, redraw }: Deal): object => ({ cards: cards.map(copyText), redraw: redraw?.map(copyText) });
const onePerLine = (items: object[]): string =>
  `[\n${items.map((item) => `    ${JSON.stringify(item)}`).join(',\n')}\n  ]`;

/** A game as JSON, with a deck or a move on each line so that people can read it. */
export function writeGameFile({ players, mode, endedAt, setup, moves, result, hash }: GameRecord): string {
  const { rulesVersion, options, decks } = setup;
  const head = { format: FORMAT, version: FILE_VERSION, players, mode, endedAt, result, hash, rulesVersion, options };
  const fields = [
    ...Object.entries(head).map(([name, value]) => `"${name}": ${JSON.stringify(value)}`),
    `"decks": ${onePerLine(decks.map(dealJson))}`,
    `"moves": ${onePerLine(moves)}`,
  ];
  return `{\n  ${fields.join(',\n  ')}\n}\n`;
}
