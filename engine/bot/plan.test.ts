import { describe, expect, test } from 'vitest';
import { apply, replay } from '../rules/apply';
import { cloneState } from '../rules/clone';
import { legalCommands } from '../rules/legal';
import { seededRandom, shuffled } from '../rules/random';
import { openingState, TESTING_OPTIONS } from '../rules/setup';
import { createCard, otherSeat, type GameState } from '../rules/state';
import { copies, position, type Scenario } from '../testing/scenario';
import { viewFor } from '../views/visibility';
import { BOT_LEVELS, mirrorMatch, planTurn, playGame, type Bot } from '.';
import { RULESET_1 } from '..';
import { points } from './evaluation';
import { turnsPlayed } from './turns-played';

const MASTER: Bot = { level: 'master', nodes: 6000 };

function planFor({ state }: { state: GameState }, bot: Bot, seed = 1) {
  return planTurn(viewFor(state, state.active), bot, seed);
}

function afterPlan(game: Scenario, bot: Bot) {
  for (const command of planFor(game, bot)) game.send(command);
  return game;
}

describe('lethal puzzles', () => {
  const puzzles = {
    'strengthen before doubling': position({
      me: { magic: 3, hand: ['Enrage', 'Giant Strength'], board: ['Fire Elemental'] },
      them: { life: 8 },
    }),
    'give a new minion haste': position({
      me: { magic: 4, hand: ['Haste', 'Earth Elemental', 'Blizzard'] },
      them: { life: 4, board: copies(3, 'Air Elemental') },
    }),
    'sweep its own board to feed a golem': position({
      me: { magic: 3, hand: ['Blizzard'], board: ['Bone Golem', ...copies(3, 'Air Elemental')] },
      them: { life: 7, board: ['Earth Elemental'] },
    }),
    'banish a spent minion, raise it and give it haste': position({
      me: { magic: 4, hand: ['Banish', 'Raise Dead', 'Haste'], board: ['Bone Golem', 'Earth Elemental'] },
      them: { life: 10 },
    }),
    'end its turn for a trigger to finish the game': position({
      me: { magic: 9, hand: ['Ring of Cinders'], ritual: 'Dark Ritual', board: ['Air Elemental'] },
      them: { life: 2, board: ['Air Elemental'] },
    }),
    'make room on a full row': position({
      me: { magic: 5, hand: ['Earth Elemental', 'Haste', 'Unsummon'], board: copies(5, 'Novice Pyromancer') },
      them: { life: 4 },
    }),
  };

  test.each(Object.entries(puzzles))('the master can %s', (_, game) => {
    expect(afterPlan(game, { level: 'master' }).state.result).toEqual({ winner: 0, reason: 'life' });
  });

  test('it finds every win that a plain exhaustive search finds, in real games', () => {
    let tried = 0;
    const canWin = (state: GameState): boolean =>
      legalCommands(state).some((command) => {
        const outcome = tried++ < 1500 && command.type !== 'end' && command.type !== 'redraw' && apply(state, command);
        if (!outcome || outcome.events.some(({ type }) => type === 'drew')) return false;
        return outcome.state.result ? outcome.state.result.winner === state.active : canWin(outcome.state);
      });
    let wins = 0;
    for (let seed = 0; seed < 25; seed++) {
      const setup = mirrorMatch(RULESET_1, seed);
      const { moves } = playGame(setup, [{ level: 'novice' }, { level: 'novice' }], seed);
      for (const { decisions } of turnsPlayed(setup, moves).slice(-3)) {
        let { state } = decisions[0];
        const seat = state.active;
        tried = 0;
        if (!canWin(state)) continue;
        wins++;
        while (!state.result && state.active === seat) {
          for (const command of planFor({ state }, { level: 'master' })) {
            const outcome = apply(state, command);
            if (outcome.ok) state = outcome.state;
            else throw new Error(outcome.refusal.message);
          }
        }
        expect(state.result?.winner).toBe(seat);
      }
    }
    expect(wins).toBeGreaterThan(20);
  });
});

test('the master stops a lethal attack when it has none of its own', () => {
  const game = position({
    me: { life: 4, magic: 0, board: ['Earth Elemental'] },
    them: { life: 5, magic: 0, board: ['Earth Elemental'] },
  });
  expect(afterPlan(game, MASTER).them.board).toEqual([]);
});

test.each(['greedy', 'master'] as const)('%s redraws a dead hand, and tucks when it is stuck with one', (level) => {
  const stuck = { magic: 4, hand: copies(5, 'Recharge'), deck: copies(15, 'Earth Elemental') };
  const them = { magic: 4, hand: copies(5, 'Air Elemental'), deck: copies(15, 'Air Elemental') };
  const game = position({ me: stuck, them, options: { tuck: true } });
  expect(planFor(game, { ...MASTER, level })).toEqual([{ type: 'end', tuck: expect.any(Number) }]);
  const [me] = game.state.players;
  me.redraw = [...me.hand, ...me.deck];
  expect(planFor(game, { ...MASTER, level })).toEqual([{ type: 'redraw' }]);
});

describe.each(BOT_LEVELS)('the %s level', (level) => {
  const bot = { level, nodes: 500 };

  test('makes the same plan whatever the cards that it cannot see', () => {
    const random = seededRandom(1);
    const setup = mirrorMatch(RULESET_1, 3);
    for (const { decisions } of turnsPlayed(setup, playGame(setup, [bot, bot], 1).moves)) {
      const { state } = decisions[0];
      const changed = cloneState(state);
      const own = changed.players[state.active];
      const enemy = changed.players[otherSeat(state.active)];
      const anyCard = ({ id }: { id: number }) => createCard(shuffled(RULESET_1.cards, random)[0]!, 'normal', id);
      Object.assign(own, { deck: shuffled(own.deck, random), redraw: own.redraw && shuffled(own.redraw, random) });
      Object.assign(enemy, { deck: enemy.deck.map(anyCard), hand: enemy.hand.map(anyCard) });
      expect(planFor({ state: changed }, bot)).toEqual(planFor({ state }, bot));
    }
  });

  test('plays only legal commands, and the same ones for the same seed', () => {
    for (let seed = 0; seed < 5; seed++) {
      const setup = mirrorMatch(RULESET_1, seed);
      const { moves, result } = playGame(setup, [bot, bot], seed);
      expect(replay(setup, moves)).toMatchObject({ ok: true, state: { result } });
      expect(playGame(setup, [bot, bot], seed).moves).toEqual(moves);
    }
  });

  test("leaves testing mode's commands alone", () => {
    const setup = { ...mirrorMatch(RULESET_1, 1), options: { ...TESTING_OPTIONS, turnLimit: 10 } };
    const { moves } = playGame(setup, [bot, bot], 1);
    expect(replay(setup, moves).ok).toBe(true);
    expect(moves.filter(({ command }) => command.type === 'draw' || command.type === 'discard')).toEqual([]);
  });

  test("refuses a view that is not the mover's", () => {
    expect(() => planTurn(viewFor(openingState(mirrorMatch(RULESET_1, 1)), 1), bot, 1)).toThrow('seat that is to move');
  });
});

test.each([
  [{ level: 'greedy' }, { level: 'novice' }],
  [{ level: 'master', nodes: 1500 }, { level: 'greedy' }],
] satisfies [Bot, Bot][])('%j outscores %j', (stronger, weaker) => {
  let total = 0;
  for (let seed = 0; seed < 25; seed++) {
    total += points(playGame(mirrorMatch(RULESET_1, seed), [stronger, weaker], seed).result, 0);
    total += points(playGame(mirrorMatch(RULESET_1, seed), [weaker, stronger], seed).result, 1);
  }
  expect(total / 50).toBeGreaterThan(0.55);
});
