import { describe, expect, test } from 'vitest';
import { position } from '../testing/scenario';

const AIR = 'Air Elemental';
const FIRE = 'Fire Elemental';
const EARTH = 'Earth Elemental';
const GOLEM = 'Bone Golem';

describe('combat', () => {
  test("attacking the opponent takes the minion's attack from their life, past any minions", () => {
    const game = position({ me: { board: [EARTH, 'Novice Pyromancer'] }, them: { board: [EARTH] } });
    expect(game.attack(EARTH).attack('Novice Pyromancer').them.life).toBe(16);
    expect(game.me.actions).toEqual([0, 0]);
  });

  test('a dying defender strikes back, and the row closes up', () => {
    const game = position({ me: { board: [EARTH] }, them: { board: [FIRE, AIR, EARTH] } }).attack(EARTH, AIR);
    expect(game.me.board).toEqual([`${EARTH} 4/3`]);
    expect(game.them).toMatchObject({ board: [`${FIRE} 2/2`, `${EARTH} 4/4`], graveyard: [`${AIR} 1/-3`] });
  });

  test('both deaths are decided before any trigger, and the attacker leaves first', () => {
    const game = position({ me: { board: [`${GOLEM} 1/1`] }, them: { board: [`${GOLEM} 1/1`] } }).attack(GOLEM, GOLEM);
    expect([game.me.graveyard, game.them.graveyard]).toEqual([[`${GOLEM} 2/1`], [`${GOLEM} 3/2`]]);
  });

  test('a player at 0 life loses at once, and nothing more is accepted', () => {
    const game = position({ me: { board: [EARTH] }, them: { life: 4 } }).attack(EARTH);
    expect(game.state.result).toEqual({ winner: 0, reason: 'life' });
    expect(game.refusal((g) => g.end())).toBe('The game is over.');
  });
});

describe('triggers', () => {
  test('an aura saves a minion from an enemy Fire Elemental', () => {
    const game = position({ me: { ritual: 'Aura of Power', hand: [AIR] }, them: { board: [FIRE] } }).play(AIR);
    expect(game.triggered).toEqual(['Aura of Power', FIRE]);
    expect(game.me.board).toEqual([`${AIR} 2/1`]);
  });

  test('Blizzard reaches each golem in turn, with all the consequences in between', () => {
    const game = position({ me: { hand: ['Blizzard'], board: [`${GOLEM} 1/2`] }, them: { board: [`${GOLEM} 1/2`] } });
    game.play('Blizzard');
    expect([game.me.graveyard, game.them.board]).toEqual([[`${GOLEM} 2/1`], [`${GOLEM} 2/1`]]);
  });

  test('the active player comes first, whichever seat that is, and minions before the ritual', () => {
    const game = position({
      me: { board: [FIRE, FIRE], ritual: 'Standstill' },
      them: { hand: [EARTH], ritual: 'Aura of Power' },
    });
    expect(game.end().play(EARTH).triggered).toEqual(['Aura of Power', FIRE, FIRE, 'Standstill']);
  });

  test('an event raised by a trigger resolves at once', () => {
    const game = position({ me: { hand: [AIR], board: [GOLEM] }, them: { board: [FIRE, FIRE] } });
    expect(game.play(AIR).triggered).toEqual([FIRE, GOLEM]);
  });

  test('once an entering minion has left, no more charges are paid for it', () => {
    const game = position({ me: { hand: [AIR] }, them: { board: [FIRE], ritual: 'Standstill' } });
    expect(game.play(AIR).them.ritual).toBe('Standstill 4');
  });

  test('a leaving minion reacts with its enchantments still on, Silence included', () => {
    const game = position({ me: { board: [`${GOLEM} + Silence`], hand: ['Unsummon', 'Unsummon'] } });
    expect(game.play('Unsummon', GOLEM).me.hand).toContain(`${GOLEM} 1/3`);
    expect(game.play(GOLEM).play('Unsummon', GOLEM).me.hand).toEqual([`${GOLEM} 2/4`]);
  });

  test('a minion played with no defence dies after its enter triggers, unless they lift it', () => {
    const game = position({ me: { hand: [`${EARTH} 4/0`, `${AIR} 1/-1`], ritual: 'Aura of Power' } })
      .play(EARTH)
      .play(AIR);
    expect(game.me).toMatchObject({ board: [`${EARTH} 5/1`], graveyard: [`${AIR} 2/0`], ritual: 'Aura of Power 2' });
  });

  test('damage during those triggers kills it at once', () => {
    const game = position({ me: { hand: [`${AIR} 1/0`] }, them: { board: [FIRE, FIRE] } });
    expect(game.play(AIR).me.graveyard).toEqual([`${AIR} 1/-1`]);
  });

  test('a raised minion enters play like any other', () => {
    const game = position({ me: { hand: ['Raise Dead'], graveyard: [EARTH] }, them: { board: [FIRE] } });
    expect(game.play('Raise Dead').me.graveyard).toEqual([`${EARTH} 4/0`]);
  });
});
