import { describe, expect, test } from 'vitest';
import {
  changesIn,
  CLASSIC_OPTIONS,
  describeEvent,
  onlineOptions,
  openingState,
  RULESET_1,
  RULESET_2,
  type Ruleset,
} from '..';
import { midgame, position, Scenario } from '../testing/scenario';
import { STRENGTHENED, WEAKENED } from './revisions-2';

const NO_CARDS = [{ cards: [] }, { cards: [] }] as const;

function opening(ruleset: Ruleset) {
  return new Scenario(
    openingState({ rulesVersion: ruleset.version, options: onlineOptions(ruleset), decks: NO_CARDS }),
  );
}

test('two versions are played side by side, each with its own cards and income', () => {
  const games = [1, 2].map((rulesVersion) =>
    position({ me: { hand: ['Chimney Swift'] }, rules: { rulesVersion }, turn: 5 }),
  );
  for (const game of games) game.play('Chimney Swift');
  for (const game of games) game.attack('Chimney Swift').nextTurn();
  expect(games.map(({ me, them }) => [me.board, me.magic, them.life])).toEqual([
    [['Chimney Swift 2/2'], 10, 18],
    [['Chimney Swift 3/2'], 11, 17],
  ]);
});

describe('version 2', () => {
  test('starts the second seat with 2 magic, and pays 1, 2, 2, 3, 3 and then 4', () => {
    const game = opening(RULESET_2);
    const rounds = Array.from({ length: 7 }, () => [game.me.magic, game.end().them.magic, game.end()].slice(0, 2));
    expect(rounds).toEqual([1, 3, 5, 8, 11, 15, 19].map((saved) => [saved, saved + 2]));
  });

  test('lets minions fight in the truce, and nothing hurt the opponent', () => {
    const sides = { me: { hand: ['Falling Sky'], board: ['Earth Elemental'] }, them: { board: ['Air Elemental'] } };
    const game = midgame({ ...sides, turn: 3 });
    expect(game.refusal((g) => g.attack('Earth Elemental'))).toBe(
      'The truce holds until turn 4 ends: only minions can be attacked.',
    );
    game.attack('Earth Elemental', 'Air Elemental').play('Falling Sky');
    expect([game.them.board, game.me.life, game.them.life]).toEqual([[], 16, 20]);
    expect(game.nextTurn().attack('Earth Elemental').them.life).toBe(16);
  });

  test('ends a game in which nobody does anything, by nightfall', () => {
    const game = opening(RULESET_2);
    while (game.state.turn < 25) game.end();
    expect(game.events.flatMap((event) => describeEvent(event, ['Ada', 'Bo'], RULESET_2) ?? [])).toContain(
      'Ada loses 1 life to nightfall (now 19).',
    );
    expect([game.end().them.life, game.end().me.life, game.end().them.life]).toEqual([19, 17, 17]);
    while (!game.state.result) game.end();
    expect([game.state.turn, game.state.result]).toEqual([35, { winner: 1, reason: 'life' }]);
  });

  test('has nightfall in a game with no turn limit too, and version 1 has none', () => {
    const life = (rulesVersion: number) =>
      position({ rules: { rulesVersion }, options: CLASSIC_OPTIONS, turn: 25 }).end().them.life;
    expect([life(1), life(2)]).toEqual([20, 19]);
  });

  test('keeps the classic cards as printed, and every card with its id, set and rarity', () => {
    expect(changesIn(RULESET_2).filter(({ before }) => before.set === 'classic')).toEqual([]);
    const identity = ({ cards }: Ruleset) => cards.map(({ id, set, rarity }) => [id, set, rarity]);
    expect(identity(RULESET_2).slice(0, RULESET_1.cards.length)).toEqual(identity(RULESET_1));
  });

  test('revises only cards that exist, and counts every dearer one as weakened', () => {
    const changes = changesIn(RULESET_2);
    expect(changes.map(({ after }) => after.id).sort()).toEqual(
      [...Object.keys(WEAKENED), ...Object.keys(STRENGTHENED)].sort(),
    );
    expect(changes.filter(({ before, after, weakened }) => after.cost > before.cost && !weakened)).toEqual([]);
  });

  test('has a fifth of its cards at 4 magic or more', () => {
    expect(RULESET_2.cards.filter(({ cost }) => cost >= 4).length).toBeGreaterThanOrEqual(RULESET_2.cards.length / 5);
  });
});
