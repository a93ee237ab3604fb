import { expect, test } from 'vitest';
import {
  applyMove,
  CLASSIC_OPTIONS,
  openingState,
  plainCopies,
  positionHash,
  type Setup,
  stateFromView,
  viewFor,
} from '..';
import { damage, minion, opponent, turnStarts, when } from '../cards/vocabulary';
import { readGameFile, writeGameFile } from '../files';
import { Scenario } from '../testing/scenario';
import type { SidePosition } from './position';

const abilities = [when(turnStarts, damage(opponent, 3))];
const TYRANT = minion('Test Tyrant', { cost: 9, rarity: 'legendary', attack: 1, defence: 9, abilities, flavour: '' });
const deck = { cards: plainCopies(Array(8).fill('haste')) };

function setupWith(first: SidePosition, second: SidePosition = {}, turn?: number): Setup {
  const position = { turn, players: [first, second] as const };
  return { rulesVersion: 1, ownCards: [TYRANT], options: CLASSIC_OPTIONS, decks: [deck, deck], position };
}

test('a game starts from its position, and whatever that leaves out is as usual', () => {
  const { me, them } = new Scenario(
    openingState(
      setupWith({
        life: 7,
        magic: 0,
        hand: ['banish'],
        minions: [{ card: 'earth-elemental', steps: [{ attack: 0, defence: -1 }, 'enrage'] }],
        ritual: { card: 'standstill', charges: 2 },
        graveyard: ['air-elemental', 'bone-golem'],
      }),
    ),
  );
  expect(me).toMatchObject({
    life: 7,
    magic: 1,
    hand: ['Banish', 'Haste'],
    board: ['Earth Elemental 8/6'],
    actions: [1],
    ritual: 'Standstill 2',
    graveyard: ['Bone Golem 1/3', 'Air Elemental 1/1'],
  });
  expect([them.life, them.magic, them.hand.length]).toEqual([20, 3, 5]);
});

test("a setup's own card acts, and a view of it can be played on", () => {
  const state = openingState(setupWith({}, { minions: [{ card: TYRANT.id }] }, 6));
  expect([state.active, state.players[0].life]).toEqual([1, 17]);
  const sent = JSON.parse(JSON.stringify(viewFor(state, 1)));
  expect(new Scenario(stateFromView(sent)).nextTurn().me.life).toBe(14);
});

test('both survive in a game file', () => {
  const setup = setupWith({ life: 3 }, { minions: [{ card: TYRANT.id }] });
  const move = { author: 0, command: { type: 'end' } } as const;
  const outcome = applyMove(openingState(setup), move);
  if (!outcome.ok) throw new Error(outcome.refusal.message);
  const end = { result: outcome.state.result!, hash: positionHash(outcome.state) };
  const file = writeGameFile({ players: ['A', 'B'], mode: null, endedAt: null, setup, moves: [move], ...end });
  expect(readGameFile(new TextEncoder().encode(file))).toMatchObject({
    ok: true,
    game: { setup: JSON.parse(JSON.stringify(setup)), ...end },
  });
});

test.each([
  [{ minions: [{ card: 'banish' }] }, 'Banish is no minion'],
  [{ minions: [{ card: 'air-elemental', steps: [{ attack: 0, defence: -1 }] }] }, 'has no defence'],
  [{ hand: Array(6).fill('haste') }, 'a hand is too large'],
  [{ minions: Array(6).fill({ card: 'air-elemental' }) }, 'a row is too long'],
  [{ hand: ['nothing'] }, 'no card with the id "nothing"'],
])('an impossible position is refused (%#)', (side, message) => {
  expect(() => openingState(setupWith(side))).toThrow(message);
});

test('an own card may not take the place of a printed one', () => {
  expect(() => openingState({ ...setupWith({}), ownCards: [{ ...TYRANT, id: 'banish' }] })).toThrow('Two cards');
});
