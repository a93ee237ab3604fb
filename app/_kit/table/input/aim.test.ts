import { expect, test } from 'vitest';
import { type GameState, legalCommands } from '@/engine';
import { position } from '@/engine/testing/scenario';
import { randomMoves, seeds } from '../testing/games';
import { AT_REST, react, type Reaction } from './aim';
import { attemptOf, choicesFor, whyNot } from './choices';
import type { Spot } from './spots';
import type { Gesture } from './use-gestures';

function perform(state: GameState, gestures: Gesture[], choices = choicesFor(state, state.active)) {
  return gestures.reduce<Reaction>(({ aim }, gesture) => react(aim, gesture, choices), { aim: AT_REST });
}

const taps = (...spots: (Spot | null)[]) => spots.flatMap((spot): Gesture[] => (spot ? [{ type: 'tap', spot }] : []));
const drag = (from: Spot, to: Spot | null): Gesture[] => [
  { type: 'grab', spot: from },
  { type: 'drop', spot: to },
];

test('every legal command can be given by clicks, and every aimed one by dragging', () => {
  for (const seed of seeds(12)) {
    for (const { state } of randomMoves(seed, 0)) {
      const choices = choicesFor(state, state.active);
      const clicked = choices.map(
        ({ source, target }) => perform(state, taps(source, target), choices).chosen?.command,
      );
      // A snare can be set in two ways, and the cards of a redraw are chosen in a panel.
      expect([...new Set(clicked)]).toEqual(legalCommands(state).filter((command) => !('cards' in command)));
      const aimed = choices.filter(({ target }) => target);
      expect(aimed.map(({ source, target }) => perform(state, drag(source, target), choices).chosen)).toEqual(aimed);
    }
  }
});

const { state } = position({
  me: { magic: 2, hand: ['Earth Elemental', 'Air Elemental', 'Disenchant'], board: ['Bone Golem + Haste'] },
  them: { board: ['Vault Tortoise'] },
});
const [earth, air, disenchant] = state.players[0].hand.map(({ id }): Spot => `card:${id}`) as [Spot, Spot, Spot];
const [golem, tortoise] = state.players.map(({ minions }): Spot => `card:${minions[0]!.card.id}`) as [Spot, Spot];

test('a second click plays a card that needs no target, and puts down one that does', () => {
  expect(perform(state, taps(air, air)).chosen).toMatchObject({ source: air, target: 'field' });
  expect(perform(state, taps(golem, golem))).toEqual({ aim: AT_REST });
});

test('cancelling, or dropping on nothing, gives no command', () => {
  expect(perform(state, [...taps(golem), { type: 'cancel' }])).toEqual({ aim: AT_REST });
  expect(perform(state, drag(air, null))).toEqual({ aim: AT_REST });
});

test.each([
  [taps(earth), 'Earth Elemental needs 3 magic, and you have 2.'],
  [drag(golem, 'hero:1'), 'Vault Tortoise is on guard, and must be attacked first.'],
  [taps(disenchant, tortoise), 'Vault Tortoise has no enchantment to remove.'],
])('what is not on offer gets the engine’s reason (%#)', (gestures, reason) => {
  const { tried } = perform(state, gestures);
  expect(whyNot(state, 0, attemptOf(state, 0, tried!.source, tried!.target)!)).toBe(reason);
});
