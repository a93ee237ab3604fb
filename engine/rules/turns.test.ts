import { describe, expect, test } from 'vitest';
import {
  applyMove,
  CLASSIC_OPTIONS,
  deal,
  DEFAULT_DECK,
  onlineOptions,
  plainCopies,
  replay,
  RULESET_1,
  seededRandom,
  startGame,
  TESTING_OPTIONS,
  type Move,
  type Options,
} from '..';
import { copies, position, Scenario } from '../testing/scenario';

const ONLINE = onlineOptions(RULESET_1);
const AIR = 'Air Elemental';
const EARTH = 'Earth Elemental';
const DECK = plainCopies(DEFAULT_DECK.cards);

const setup = (options: Options) => deal(RULESET_1, [DECK, DECK], options, seededRandom(1));
const opening = (options: Options) => new Scenario(startGame(setup(options)).state);

describe('turns', () => {
  test('the game opens with 20 life, five cards, and 4 magic against 3', () => {
    const { me, them } = opening(CLASSIC_OPTIONS);
    expect([me.life, me.magic, me.hand.length, me.deck.length, them.magic]).toEqual([20, 4, 5, 14, 3]);
  });

  test('magic carries over, a card is drawn to the right, and minions wake', () => {
    const game = position({ me: { hand: [AIR, 'Haste'], deck: ['Banish', 'Enrage'] } }).play(AIR);
    expect(game.refusal((g) => g.attack(AIR))).toBe('Air Elemental has no actions left this turn.');
    expect(game.nextTurn().me).toMatchObject({ magic: 11, hand: ['Haste', 'Banish'], actions: [1] });
  });

  test('a full hand or an empty deck draws nothing, and loses nothing', () => {
    const game = position({ me: { hand: copies(5, 'Haste'), deck: ['Banish'] } }).nextTurn();
    expect([game.me.deck, game.them.hand, game.them.life]).toEqual([['Banish'], [], 20]);
  });

  test('a refusal names its cause', () => {
    const game = position({
      me: {
        magic: 2,
        hand: [EARTH, AIR, 'Banish', 'Haste', 'Dark Ritual'],
        board: copies(5, AIR),
        ritual: 'Standstill',
      },
    });
    expect([
      game.refusal((g) => g.play(EARTH)),
      game.refusal((g) => g.play(AIR)),
      game.refusal((g) => g.play('Banish')),
      game.refusal((g) => g.play('Dark Ritual', AIR)),
      game.refusal((g) => g.play('Haste', 'Standstill')),
      game.refusal((g) => g.attack(AIR, `${AIR} #2`)),
      game.refusal((g) => g.use(AIR)),
      game.refusal((g) => g.send({ type: 'draw' })),
    ]).toEqual([
      'Earth Elemental needs 3 magic, and you have 2.',
      'Your row is full: it holds five minions.',
      'Banish needs a target: a minion or ritual.',
      'Dark Ritual takes no target.',
      "Haste can't target Standstill: it needs a minion.",
      "Air Elemental can't target Air Elemental: it needs an enemy minion.",
      'Air Elemental has no such ability to use.',
      'That command works only in testing mode.',
    ]);
  });
});

describe('online play', () => {
  test('the second seat starts with 1 extra magic', () => {
    expect(opening(ONLINE).them.magic).toBe(4);
  });

  test('a redraw swaps in the second shuffle, once, as the first command of the first turn', () => {
    const game = opening(ONLINE).send({ type: 'redraw' });
    const { hand, deck } = game.state.players[0];
    expect([...hand, ...deck.toReversed()].map((card) => card.definition.id)).toEqual(
      setup(ONLINE).decks[0].redraw!.map((copy) => copy.card),
    );
    expect(game.refusal((g) => g.send({ type: 'redraw' }))).toMatch(/^You can redraw only/);
    expect(game.end().refusal((g) => g.send({ type: 'redraw' }))).toBeNull();
    expect(
      opening(ONLINE)
        .nextTurn()
        .refusal((g) => g.send({ type: 'redraw' })),
    ).not.toBeNull();
    expect(opening(CLASSIC_OPTIONS).refusal((g) => g.send({ type: 'redraw' }))).not.toBeNull();
  });

  test('a tuck puts a card under the deck, with its lasting changes', () => {
    const game = position({
      options: { tuck: true },
      me: { hand: [`${EARTH} 4/2`, ...copies(4, 'Haste')], deck: ['Banish'] },
    });
    expect(game.end(EARTH).me.deck).toEqual(['Banish', `${EARTH} 4/2`]);
  });

  test('a tuck needs the option, five cards, and no card played', () => {
    const me = { hand: ['Unsummon', ...copies(4, 'Haste')], board: [AIR] };
    const tuck = (game: Scenario) => game.refusal((g) => g.end('Haste'));
    expect(tuck(position({ me }))).toMatch(/^You can tuck only/);
    expect(tuck(position({ options: { tuck: true }, me }).play('Unsummon', AIR))).not.toBeNull();
    expect(tuck(position({ options: { tuck: true }, me: { hand: copies(4, 'Haste') } }))).not.toBeNull();
    expect(tuck(position({ options: { tuck: true }, me }).attack(AIR))).toBeNull();
  });

  test('the game is a draw when turn 80 ends', () => {
    const game = position({ options: ONLINE, turn: 79 }).end();
    expect(game.state.result).toBeNull();
    expect(game.end().state).toMatchObject({ turn: 80, result: { winner: null, reason: 'turn-limit' } });
  });
});

describe('moves', () => {
  const { state } = opening(ONLINE);
  const agreed = { winner: null, reason: 'agreement' } as const;

  test.each<[Move, object]>([
    [{ author: 1, command: { type: 'concede' } }, { state: { result: { winner: 0, reason: 'concession' } } }],
    [{ author: 'server', command: { type: 'timeout' } }, { state: { turn: 2, result: null } }],
    [{ author: 'server', command: { type: 'adjudicate', result: agreed } }, { state: { result: agreed } }],
    [{ author: 1, command: { type: 'end' } }, { refusal: { code: 'not-your-turn' } }],
    [{ author: 0, command: { type: 'timeout' } }, { refusal: { code: 'wrong-author' } }],
    [{ author: 0, command: { type: 'adjudicate', result: agreed } }, { refusal: { code: 'wrong-author' } }],
    [{ author: 'server', command: { type: 'concede' } }, { refusal: { code: 'wrong-author' } }],
  ])('%j', (move, outcome) => {
    expect(applyMove(state, move)).toMatchObject(outcome);
  });

  test('a replay names the move that it refuses', () => {
    const end: Move = { author: 0, command: { type: 'end' } };
    expect(replay(setup(ONLINE), [end, end])).toMatchObject({ ok: false, index: 1, state: { turn: 2 } });
  });

  test('a game from a newer version of the rules is not guessed at', () => {
    expect(() => startGame({ ...setup(ONLINE), rulesVersion: 999 })).toThrow('version 999 of the rules');
  });
});

test('testing mode: no shuffle, anything is affordable, and draw and discard work', () => {
  const game = opening(TESTING_OPTIONS).play(EARTH).play('Fire Elemental');
  expect(game.me.magic).toBe(0);
  game.send({ type: 'draw' }).send({ type: 'discard', card: game.state.players[0].hand[0]!.id });
  expect(game.me).toMatchObject({
    hand: ['Potion Seller 1/3', 'Novice Pyromancer 0/1', 'Apprentice Summoner 1/1'],
    graveyard: [],
  });
});
