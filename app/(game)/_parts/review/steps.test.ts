import { expect, test } from 'vitest';
import type { Command } from '@/engine';
import { veiled } from '@/engine/testing/scenario';
import { stepsOf } from './steps';

test('a line names a power, a card that is set, and the cards of a redraw', () => {
  const { state } = veiled({ me: { sorcerer: 'gale', hand: ['Bear Trap', 'Haste'], deck: ['Banish'] } });
  state.players[0].redraw = [];
  const said = (command: Command) => stepsOf(state, [command])[0]?.text;
  const card = state.players[0].hand[0]!.id;
  expect(said({ type: 'power' })).toBe('Use Whistle.');
  expect(said({ type: 'set', card })).toBe('Set Bear Trap face down.');
  expect(said({ type: 'redraw', cards: [card] })).toBe('Redraw Bear Trap.');
});

test('a line that the player could have foreseen stops where a snare springs', () => {
  const { state } = veiled({ me: { board: ['Deckhand'] }, them: { faceDown: ['Bear Trap'] } });
  const line: Command[] = [{ type: 'attack', minion: state.players[0].minions[0]!.card.id }, { type: 'end' }];
  expect(stepsOf(state, line, false).map(({ text }) => text)).toEqual(['Attack the opponent with Deckhand.']);
});
