import { describe, expect, test } from 'vitest';
import {
  changesIn,
  deal,
  onlineOptions,
  openingState,
  plainCopies,
  RULESET_2,
  rulesetOf,
  SCHOOLS,
  seededRandom,
  usualSorcerer,
} from '..';
import { copies, Scenario, veiled } from '../testing/scenario';
import { STRENGTHENED, WEAKENED } from './revisions-3';

const RULESET = rulesetOf({ rulesVersion: 3 });
const AIR = 'Air Elemental';
const MAMMOTH = 'Glacier Mammoth';

describe('attacks', () => {
  test('a minion that has just entered may fight minions, and not the opponent', () => {
    const game = veiled({ me: { hand: ['Thunder Wyvern'] }, them: { board: [AIR] }, turn: 1 }).play('Thunder Wyvern');
    expect(game.refusal((g) => g.attack('Thunder Wyvern'))).toMatch(/can attack only minions now/);
    expect(game.attack('Thunder Wyvern', AIR).them.board).toEqual([]);
    expect(game.nextTurn().attack('Thunder Wyvern').them.life).toBe(15);
  });

  test('Inked Duellist hurts the opponent once for an enchantment, and not for fighting minions', () => {
    const game = veiled({ me: { hand: ['Haste'], board: ['Inked Duellist'] }, them: { board: [AIR, AIR] } });
    expect(game.play('Haste', 'Inked Duellist').attack('Inked Duellist', AIR).them.life).toBe(18);
  });

  test('Grave’s drains heal nobody whose graveyard is empty', () => {
    const { me, them } = veiled({ me: { hand: ['Red Tide', 'The Sunken Bell'], magic: 9 } })
      .play('Red Tide')
      .play('The Sunken Bell')
      .end();
    expect([me.life, them.life].toSorted()).toEqual([17, 20]);
  });

  test('a second action is never a second blow to the opponent', () => {
    const game = veiled({ me: { board: ['Deckhand + Haste'] }, them: { board: [AIR] } }).attack('Deckhand');
    expect(game.refusal((g) => g.attack('Deckhand'))).toMatch(/can attack only minions now/);
    expect(game.attack('Deckhand', AIR).them.board).toEqual([]);
  });
});

describe('schools', () => {
  test('a card of another school costs 2 more, and a neutral one what it says', () => {
    const cost = (name: string, sorcerer?: 'grave' | 'sea') =>
      10 - veiled({ me: { sorcerer, hand: [name] } }).play(name).me.magic;
    expect([
      cost('Bone Golem', 'grave'),
      cost('Bone Golem', 'sea'),
      cost('Bone Golem'),
      cost('Deckhand', 'sea'),
    ]).toEqual([2, 4, 2, 1]);
  });

  test('a deck that names nobody gets the school that most of its cards have', () => {
    const deck = plainCopies(['banish', 'bone-golem', 'haste', 'deckhand', 'deckhand', 'deckhand']);
    const { decks } = deal(RULESET, [deck, deck], onlineOptions(RULESET), seededRandom(1), [null, 'sea']);
    expect(decks.map(({ sorcerer }) => sorcerer)).toEqual(['grave', 'sea']);
  });

  test('each has two archetypes and a starter', () => {
    const schools = (decks: typeof RULESET.starters) => decks.map(({ cards }) => usualSorcerer(RULESET, cards));
    expect(schools(RULESET.starters)).toEqual(SCHOOLS);
    expect(schools(RULESET.archetypes)).toEqual(SCHOOLS.flatMap((school) => [school, school]));
  });

  test('a power is used once a turn, and is not a spell', () => {
    const game = veiled({ me: { sorcerer: 'ember', board: ['Library Owl 1/1'] }, them: { board: [MAMMOTH] } });
    expect([game.power(MAMMOTH).them.board, game.me.board, game.me.magic]).toEqual([
      [`${MAMMOTH} 6/7`],
      ['Library Owl 1/1'],
      9,
    ]);
    expect(game.refusal((g) => g.power(MAMMOTH))).toBe('You have used Spark this turn.');
    expect(game.nextTurn().power(MAMMOTH).them.board).toEqual([`${MAMMOTH} 6/6`]);
  });

  test('the other four powers do as they say', () => {
    const using = (sorcerer: (typeof SCHOOLS)[number], target?: string) =>
      veiled({ me: { sorcerer, board: [AIR], deck: ['Haste'] }, them: { board: [MAMMOTH] } }).power(target);
    expect(using('gale').me.board).toEqual(copies(2, `${AIR} 1/1`));
    expect(using('grave').me).toMatchObject({ hand: ['Haste'], life: 18 });
    expect(using('rune', AIR).me.board).toEqual([`${AIR} 2/2`]);
    expect(using('sea', MAMMOTH).them.board).toEqual([`${MAMMOTH} 5/8`]);
  });
});

describe('face-down cards', () => {
  const attackInto = (them: NonNullable<Parameters<typeof veiled>[0]['them']>) =>
    veiled({ me: { board: ['Deckhand'] }, them }).attack('Deckhand');

  test('cost 1 magic to set, and two can lie there', () => {
    const game = veiled({ me: { hand: copies(3, 'Bear Trap') } });
    expect(game.refusal((g) => g.play('Bear Trap'))).toMatch(/is a snare/);
    expect(game.set('Bear Trap').set('Bear Trap').me).toMatchObject({ magic: 8, faceDown: copies(2, 'Bear Trap') });
    expect(game.refusal((g) => g.set('Bear Trap'))).toBe('You have no room for another face-down card.');
  });

  test('any card can be set as a bluff, and played from there at its cost', () => {
    const game = veiled({ me: { hand: ['Deckhand'] } })
      .set('Deckhand')
      .play('Deckhand');
    expect(game.me).toMatchObject({ magic: 8, faceDown: [], board: ['Deckhand 2/3'] });
  });

  test('a snare springs before the blow, is paid for, and leaves the game', () => {
    expect(attackInto({ magic: 1, faceDown: ['Bear Trap'] }).them).toMatchObject({
      life: 20,
      magic: 0,
      faceDown: [],
      graveyard: [],
    });
  });

  test('a snare stays if its owner can’t pay, with the surcharge too', () => {
    expect(attackInto({ magic: 0, faceDown: ['Bear Trap'] }).them).toMatchObject({ life: 18, faceDown: ['Bear Trap'] });
    expect(attackInto({ magic: 2, sorcerer: 'sea', faceDown: ['Flash Powder'] }).them.faceDown).toHaveLength(1);
  });

  test('the older of two springs first, and the other waits if the minion has gone', () => {
    expect(attackInto({ faceDown: ['Bear Trap', 'Flash Powder'] }).them.faceDown).toEqual(['Flash Powder']);
  });

  test('a snare never springs in its owner’s turn', () => {
    const game = veiled({ me: { board: [AIR], faceDown: ['Last Will'] }, them: { board: [MAMMOTH] } });
    expect(game.attack(AIR, MAMMOTH).me).toMatchObject({ board: [], faceDown: ['Last Will'] });
  });
});

test('a redraw swaps the chosen cards, which go under the deck', () => {
  const cards = plainCopies(['banish', 'haste', 'enrage', 'silence', 'stoke', 'blizzard', 'recharge', 'unsummon']);
  const game = new Scenario(
    openingState({ rulesVersion: 3, options: onlineOptions(RULESET), decks: [{ cards }, { cards }] }),
  );
  expect(game.send({ type: 'redraw', cards: [1, 3] }).me).toMatchObject({
    hand: ['Haste', 'Silence', 'Stoke', 'Blizzard', 'Recharge'],
    deck: ['Unsummon', 'Banish', 'Enrage'],
  });
  expect(game.refusal((g) => g.send({ type: 'redraw' }))).not.toBeNull();
});

test('every earlier card keeps its id, set and rarity', () => {
  const identity = ({ cards }: typeof RULESET) => cards.map(({ id, set, rarity }) => [id, set, rarity]);
  expect(identity(RULESET).slice(0, RULESET_2.cards.length)).toEqual(identity(RULESET_2));
});

test('every revision changes a card, and one that is dearer or smaller counts as weakened', () => {
  const changes = changesIn(RULESET);
  expect(changes.map(({ after }) => after.id).sort()).toEqual(Object.keys({ ...WEAKENED, ...STRENGTHENED }).sort());
  const merits = ({ spec }: (typeof RULESET.cards)[number]) => [
    -spec.cost,
    ...(spec.type === 'minion' ? [spec.attack, spec.defence] : spec.type === 'ritual' ? [spec.charges] : []),
  ];
  const worse = changes.filter(({ before, after }) => merits(after).some((merit, at) => merit < merits(before)[at]!));
  expect(worse.filter(({ weakened }) => !weakened).map(({ after }) => after.name)).toEqual([]);
});
