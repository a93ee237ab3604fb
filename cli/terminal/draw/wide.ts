import { rulesetOf, type Seat, type View } from '@/engine';
import type { Paint } from '../../io/screen';
import { CARD_WIDTH, drawCard, drawPlayer, EMPTY_SLOT, GAP } from './card';
import { cardFace, type Face, minionFace, ritualFace } from './face';
import { centred, sideBySide } from './text';

/** How many cards the board has room for, side by side. */
export const SLOTS = 5;
const INSIDE = SLOTS * CARD_WIDTH;
export const BOARD_WIDTH = INSIDE + 2;

const LOGO = [
  ' ___    ___    ___    ___   ___   ___  __   __',
  '/ __|  / _ \\  | _ \\  / __| | __| | _ \\ \\ \\ / /',
  '\\__ \\ | (_) | |   / | (__  | _|  |   /  \\ V / ',
  '|___/  \\___/  |_|_\\  \\___| |___| |_|_\\   |_|  ',
];

function banner({ turn, active, players, result }: View, names: readonly [string, string], paint: Paint): string[] {
  const piles = (seat: Seat): string => {
    const { handSize, deckSize, graveyard } = players[seat];
    return `Player ${seat + 1}: ${handSize} in hand, ${deckSize} in deck, ${graveyard.length} in graveyard`;
  };
  const ready = players[active].minions.flatMap(({ actions }, i) => (actions > 0 ? [i + 1] : []));
  const status = `Turn ${turn}: ${names[active]}${ready.length > 0 ? `. Minions ready: ${ready.join(', ')}` : ''}`;
  return [
    '-'.repeat(INSIDE),
    paint('faint', centred(piles(0), INSIDE)),
    ...LOGO.map((line) => paint('minion', centred(line, INSIDE))),
    centred('', INSIDE),
    paint('strong', centred(result ? 'The game is over' : status, INSIDE)),
    paint('faint', centred(piles(1), INSIDE)),
    '-'.repeat(INSIDE),
  ];
}

/** The original game's board: 167 columns by 56 rows. */
export function wideBoard(view: View, names: readonly [string, string], paint: Paint): string[] {
  const ruleset = rulesetOf(view);
  const slot = (face: Face | null | undefined): string[] => (face ? drawCard(face, paint) : EMPTY_SLOT);
  const home = (seat: Seat): string[] => {
    const player = view.players[seat];
    const top = player.graveyard.at(-1);
    const portrait = drawPlayer(player, seat, names[seat], paint);
    return sideBySide([
      slot(player.ritual && ritualFace(player.ritual, ruleset)),
      GAP,
      portrait,
      GAP,
      slot(top && cardFace(top, ruleset)),
    ]);
  };
  const row = (seat: Seat): string[] => {
    const faces = view.players[seat].minions.map((minion) => minionFace(minion, ruleset));
    return sideBySide(Array.from({ length: SLOTS }, (_, i) => slot(faces[i])));
  };
  const inside = [...home(0), ...row(0), ...banner(view, names, paint), ...row(1), ...home(1)];
  const frame = '-'.repeat(BOARD_WIDTH);
  return [frame, ...inside.map((line) => `|${line}|`), frame];
}
