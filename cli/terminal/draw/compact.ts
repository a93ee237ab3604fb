import { rulesetOf, type MinionView, type Seat, type View } from '@/engine';
import { counted } from '@/engine/text';
import type { Paint } from '../../io/screen';
import { cardFace, type Face, minionFace, painted, ritualFace } from './face';
import { shortened, wrap } from './text';

const NAME_WIDTH = 20;
const NUMBERS_WIDTH = 6;
const NARROWEST_TEXT = 24;

function numbers({ attack, defence }: Face, paint: Paint): string {
  const figures = [attack, defence].filter((figure) => figure !== undefined);
  const length = figures.map(({ label }) => label).join('/').length;
  return figures.map((figure) => painted(figure, paint)).join('/') + ' '.repeat(Math.max(1, NUMBERS_WIDTH - length));
}

function fullText({ type, abilityCost, text }: Face): string {
  if (abilityCost === undefined) return text;
  return `[${type === 'ritual' ? counted(abilityCost, 'charge') : `${abilityCost} magic`}] ${text}`;
}

/** Gives a row's start, and how many columns it takes. */
function rowStart(label: string, face: Face, paint: Paint): [string, number] {
  const start = (colour: Paint): string =>
    ` ${label} ${colour(face.type, face.name.padEnd(NAME_WIDTH))} ${numbers(face, colour)}`;
  return [start(paint), start((_, text) => text).length];
}

/** Cards as a numbered list with their costs and their whole text. */
export function cardList(faces: Face[], columns: number, paint: Paint): string[] {
  return faces.flatMap((face, i) => {
    const [start, used] = rowStart(`${i + 1} (${face.cost})`, face, paint);
    const text = face.type === 'minion' ? fullText(face) : `${face.type}: ${fullText(face)}`;
    const beside = columns - used >= NARROWEST_TEXT;
    const indent = beside ? used : 3;
    const lines = wrap(text, () => columns - indent);
    const first = start + (beside ? (lines.shift() ?? '') : '');
    return [first.trimEnd(), ...lines.map((line) => ' '.repeat(indent) + line)];
  });
}

function minionNote({ actions, enchantments }: MinionView, face: Face, active: boolean): string {
  const ready = active && actions > 0 && (actions > 1 ? `Ready x${actions}.` : 'Ready.');
  const enchanted = enchantments.length > 0 && `Enchanted${enchantments.length > 1 ? ` x${enchantments.length}` : ''}.`;
  return [ready, enchanted, fullText(face)].filter(Boolean).join(' ');
}

/** The board in at most 19 lines, for windows that are too narrow for the cards. */
export function compactBoard(view: View, names: readonly [string, string], columns: number, paint: Paint): string[] {
  const ruleset = rulesetOf(view);
  const row = (label: string, face: Face, note: string): string => {
    const [start, used] = rowStart(label, face, paint);
    return (start + (columns - used > 3 ? paint('faint', shortened(note, columns - used)) : '')).trimEnd();
  };
  const side = (seat: Seat): string[] => {
    const { life, magic, handSize, deckSize, minions, ritual, graveyard } = view.players[seat];
    const stock = `${paint('life', `${life} life`)}, ${paint('magic', `${magic} magic`)}`;
    const rite = ritual && ritualFace(ritual, ruleset);
    const top = graveyard.at(-1);
    return [
      `${paint('strong', `Player ${seat + 1}, ${shortened(names[seat], NAME_WIDTH)}:`)} ${stock}, hand ${handSize}, deck ${deckSize}`,
      ...minions.map((minion, i) => {
        const face = minionFace(minion, ruleset);
        return row(String(i + 1), face, minionNote(minion, face, seat === view.active));
      }),
      ...(minions.length === 0 ? [paint('faint', '   No minions')] : []),
      ...(rite ? [row('r', rite, fullText(rite))] : []),
      ...(top ? [row('+', cardFace(top, ruleset), `Top of the graveyard (${graveyard.length}).`)] : []),
    ];
  };
  const rule = (title: string): string => paint('faint', title.padEnd(Math.min(columns, 80), '-'));
  return [rule(`-- Turn ${view.turn} `), ...side(0), rule(''), ...side(1), rule('')];
}
