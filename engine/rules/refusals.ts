import { costFor, powerOf } from '../rulesets/schools';
import type { Command, Ending } from './commands';
import { findMinion, findPiece, findPlayable, otherSeat, type GameState } from './state';
import { costOfUsing } from './steps';

/** The words and numbers that a message may need, read from the refused command. */
interface RefusalFacts {
  name: string;
  cost: number;
  magic: number;
  target: string;
  wanted: string;
  guard: string;
  truceTurns: number;
}

const MESSAGES = {
  'game-over': () => 'The game is over.',
  'not-your-turn': () => 'It is not your turn.',
  'wrong-author': () => 'That move is not for this author to make.',
  'no-such-card': () => 'That card is not in your hand.',
  'no-such-minion': () => 'That is not one of your minions.',
  'no-such-target': () => 'That target is not on the board.',
  'no-such-ability': ({ name }) => `${name} has no such ability to use.`,
  silenced: ({ name }) => `${name} is silenced, so it can't use abilities.`,
  'no-actions': ({ name }) => `${name} has no actions left this turn.`,
  'not-enough-magic': ({ name, cost, magic }) => `${name} needs ${cost} magic, and you have ${magic}.`,
  'not-enough-charges': ({ name }) => `Your ritual has too few charges for ${name}.`,
  'needs-target': ({ name, wanted }) => `${name} needs a target: ${wanted}.`,
  'takes-no-target': ({ name }) => `${name} takes no target.`,
  'wrong-target': ({ name, target, wanted }) => `${name} can't target ${target}: it needs ${wanted}.`,
  guarded: ({ guard }) => `${guard} is on guard, and must be attacked first.`,
  anchored: ({ name, target }) => `${target} is anchored, so ${name} can't move it.`,
  truce: ({ truceTurns }) => `The truce holds until turn ${truceTurns} ends: only minions can be attacked.`,
  barred: ({ name }) => `${name} can attack only minions now: it has entered play or attacked the opponent this turn.`,
  'must-be-set': ({ name }) => `${name} is a snare. It is set face down, and springs by itself.`,
  'snares-full': () => 'You have no room for another face-down card.',
  'no-snares': () => 'These rules have no face-down cards.',
  'no-power': () => 'You have no sorcerer in this game.',
  'power-used': ({ name }) => `You have used ${name} this turn.`,
  'row-full': () => 'Your row is full: it holds five minions.',
  'hand-full': () => "The hand of that minion's owner is full.",
  'no-ritual': ({ name }) => `${name} needs you to have a ritual.`,
  'no-enchantment': ({ target }) => `${target} has no enchantment to remove.`,
  'empty-graveyard': () => 'Your graveyard is empty.',
  'cannot-redraw': () => 'You can redraw only as the first command of your first turn, in a game that allows it.',
  'whole-redraw': () => 'Under these rules a redraw swaps the whole hand.',
  'cannot-tuck': () => 'You can tuck only with five cards in hand and none played this turn, in a game that allows it.',
  'testing-only': () => 'That command works only in testing mode.',
} satisfies Record<string, (facts: RefusalFacts) => string>;

export type RefusalCode = keyof typeof MESSAGES;

export interface MoveRefusal {
  code: RefusalCode;
  /** A full sentence for the player. */
  message: string;
}

export function refusal(code: RefusalCode, state: GameState, command: Command | Ending): MoveRefusal {
  const player = state.players[state.active];
  const minion = 'minion' in command ? findMinion(player, command.minion) : undefined;
  const card = 'card' in command ? findPlayable(player, command.card) : minion?.card;
  const definition = command.type === 'power' ? powerOf(state.ruleset, player.sorcerer) : card?.definition;
  const used = command.type === 'use' ? minion?.traits.activated[command.ability ?? 0] : undefined;
  const ability = command.type === 'play' || command.type === 'power' ? definition?.play : used;
  const price = definition ? costFor(state.ruleset, player.sorcerer, definition) : 0;
  const target = 'target' in command && command.target !== undefined ? findPiece(state, command.target) : undefined;
  const guard = state.players[otherSeat(state.active)].minions.find((each) => each.traits.guard);
  const message = MESSAGES[code]({
    name: definition?.name ?? '',
    cost: minion && used ? costOfUsing(minion, used) : price,
    ...(command.type === 'set' && { name: 'Setting a card', cost: state.ruleset.snares?.setCost ?? 0 }),
    magic: player.magic,
    target: target?.card.definition.name ?? '',
    wanted: ability?.target?.text ?? 'an enemy minion',
    guard: guard?.card.definition.name ?? '',
    truceTurns: state.ruleset.truceTurns,
  });
  return { code, message };
}
