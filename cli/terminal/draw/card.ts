import type { PlayerView, Seat } from '@/engine';
import type { Paint } from '../../io/screen';
import { type Face, type Figure, painted } from './face';
import { centred, shortened, wrap } from './text';

export const CARD_WIDTH = 33;
const CARD_HEIGHT = 11;
const INSIDE = CARD_WIDTH - 2;
const BOX = 5;
const BOX_LID = '-'.repeat(BOX + 1);
const NAME_WIDTH = INSIDE - BOX - 3;

const RULE = `|${'-'.repeat(INSIDE)}|`;
const BLANK = `|${' '.repeat(INSIDE)}|`;
const repeated = (row: string, count: number): string[] => Array<string>(count).fill(row);

export const EMPTY_SLOT = [RULE, ...repeated(BLANK, CARD_HEIGHT - 2), RULE];
export const GAP = repeated(' '.repeat(CARD_WIDTH), CARD_HEIGHT);

/** A number in its box. A long one takes the padding. */
function box(figure: Figure, align: 'left' | 'right', paint: Paint): string {
  const spare = Math.max(0, BOX - figure.label.length);
  const before = align === 'left' ? Math.min(1, spare) : Math.max(0, spare - 1);
  return ' '.repeat(before) + painted(figure, paint) + ' '.repeat(spare - before);
}

/** What stands left and right of the text on each of a card's text rows. */
function textMargins({ abilityCost, attack, defence }: Face, paint: Paint): [string, string][] {
  const free: [string, string] = ['', ''];
  const beside = (left: string): [string, string] => (abilityCost === undefined ? free : [left, '']);
  const cost = `${box({ label: String(abilityCost) }, 'left', paint)}|`;
  const lids: [string, string] = [attack ? BOX_LID : '', defence ? BOX_LID : ''];
  return [beside(cost), beside(BOX_LID), free, lids, ...(defence ? [] : [free])];
}

function layOutText(face: Face, paint: Paint): { rows: string[]; cut: boolean } {
  const margins = textMargins(face, paint);
  const widthOf = (row: number): number => INSIDE - 2 - (margins[row]?.join('').length ?? 0);
  const lines = wrap(face.text, widthOf);
  const rows = margins.map(([left, right], row) => {
    const text = lines.slice(row, row === margins.length - 1 ? undefined : row + 1).join(' ');
    return `|${left} ${shortened(text, widthOf(row)).padEnd(widthOf(row))} ${right}|`;
  });
  return { rows, cut: lines.length > margins.length };
}

export function isTextCut(face: Face): boolean {
  return layOutText(face, (_, text) => text).cut;
}

function numbersRow(left: string | undefined, right: string): string {
  const gap = ' '.repeat(INSIDE - 2 * BOX_LID.length);
  return `|${left === undefined ? ' '.repeat(BOX_LID.length) : `${left}|`}${gap}|${right}|`;
}

export function drawCard(face: Face, paint: Paint): string[] {
  const { name, type, cost, attack, defence } = face;
  const title = paint('strong', shortened(name, NAME_WIDTH).padEnd(NAME_WIDTH));
  const typeName = type.charAt(0).toUpperCase() + type.slice(1);
  return [
    RULE,
    `| ${title} |${box({ label: String(cost), tone: 'magic' }, 'right', paint)}|`,
    RULE,
    `|${paint(type, typeName.padStart(INSIDE - 1))} |`,
    RULE,
    ...layOutText(face, paint).rows,
    ...(defence ? [numbersRow(attack && box(attack, 'left', paint), box(defence, 'right', paint))] : []),
    RULE,
  ];
}

/** A player's card, with the numbers on the side that faces the banner. */
export function drawPlayer({ life, magic }: PlayerView, seat: Seat, name: string, paint: Paint): string[] {
  const rows = [
    RULE,
    ...repeated(BLANK, 4),
    `| ${paint('strong', centred(name, INSIDE - 2))} |`,
    ...repeated(BLANK, 2),
    `|${BOX_LID}${' '.repeat(INSIDE - 2 * BOX_LID.length)}${BOX_LID}|`,
    numbersRow(
      box({ label: String(life), tone: 'life' }, 'right', paint),
      box({ label: String(magic), tone: 'magic' }, 'left', paint),
    ),
    RULE,
  ];
  return seat === 0 ? rows : rows.reverse();
}
