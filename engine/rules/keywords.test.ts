import { describe, expect, test } from 'vitest';
import type { TriggerSpec } from '../cards/spec';
import { damage, heal, minion, self, survivesDamage, give, when } from '../cards/vocabulary';
import { RULESET_1, rulesetOf } from '../rulesets';
import { copies, position } from '../testing/scenario';

const AIR = 'Air Elemental';
const EARTH = 'Earth Elemental';

describe('guard', () => {
  test('any guard may be attacked, and nothing else; abilities ignore it', () => {
    const game = position({
      me: { board: [EARTH, 'Novice Pyromancer'] },
      them: { board: [AIR, 'Straw Sentry', 'Town Watchman'] },
    });
    expect(game.refusal((g) => g.attack(EARTH))).toBe('Straw Sentry is on guard, and must be attacked first.');
    expect(game.refusal((g) => g.attack(EARTH, AIR))).not.toBeNull();
    expect(game.attack(EARTH, 'Town Watchman').use('Novice Pyromancer', AIR).them.graveyard).toHaveLength(2);
  });

  test.each(['Straw Sentry + Silence', `${AIR} + Silence + Oaken Hide`])('%s does not guard', (silenced) => {
    expect(position({ me: { board: [EARTH] }, them: { board: [silenced] } }).attack(EARTH).them.life).toBe(16);
  });
});

describe('ward', () => {
  test('it stops one blow of any size, and 0 damage does not break it', () => {
    const game = position({
      me: { board: ['Novice Pyromancer 0/9', EARTH, AIR] },
      them: { board: ['Vault Tortoise 1/4'] },
    });
    expect(game.attack('Novice Pyromancer', 'Vault Tortoise').them.wards).toEqual([true]);
    expect(game.attack(EARTH, 'Vault Tortoise').them).toMatchObject({ board: ['Vault Tortoise 1/4'], wards: [false] });
    expect(game.attack(AIR, 'Vault Tortoise').them.board).toEqual(['Vault Tortoise 1/3']);
  });

  test('it survives Silence, and does not stop destruction', () => {
    const game = position({ me: { hand: ['Silence', 'Banish'] }, them: { board: ['Vault Tortoise'] } });
    expect(game.play('Silence', 'Vault Tortoise').them.wards).toEqual([true]);
    expect(game.play('Banish', 'Vault Tortoise').them.board).toEqual([]);
  });
});

describe('arrival', () => {
  test('it must be aimed when it can be, and is skipped when it cannot', () => {
    const me = { hand: ['Circle Breaker'], ritual: 'Dark Ritual' };
    expect(position({ me, them: { ritual: 'Dark Ritual' } }).refusal((g) => g.play('Circle Breaker'))).toBe(
      'Circle Breaker needs a target: an enemy ritual.',
    );
    expect(position({ me }).play('Circle Breaker').me).toMatchObject({ hand: [], ritual: 'Dark Ritual 5' });
  });

  test('it comes before anything reacts', () => {
    const game = position({ me: { hand: ['Circle Breaker'] }, them: { ritual: 'Standstill' } });
    expect(game.play('Circle Breaker', 'Standstill').me.board).toHaveLength(1);
  });

  test('it does not happen from the graveyard', () => {
    expect(
      position({ me: { hand: ['Raise Dead'], graveyard: ['Kite Flyer'] } }).play('Raise Dead').me.board,
    ).toHaveLength(1);
  });
});

describe('last breath', () => {
  test('going back to the hand is not dying', () => {
    expect(
      position({ me: { board: ['Spiteful Bones'], hand: ['Unsummon'] } }).play('Unsummon', 'Spiteful Bones').them.life,
    ).toBe(20);
  });

  test('the dying minion still takes up its place', () => {
    const game = position({ me: { board: ['Barrow Hound', ...copies(4, EARTH)], hand: ['Banish'] } });
    expect(game.play('Banish', 'Barrow Hound').me.board).toHaveLength(4);
  });
});

describe('granted abilities', () => {
  test("an activated one hides all the minion's own until it is removed", () => {
    const game = position({ me: { board: ['The Illuminator + Ember Brand', AIR], hand: ['Disenchant'] } });
    expect(game.refusal((g) => g.use('The Illuminator', AIR, 1))).toBe('The Illuminator has no such ability to use.');
    expect(game.play('Disenchant', 'The Illuminator').use('The Illuminator', AIR, 1).me.enchantments[1]).toEqual([
      'Enrage',
    ]);
  });

  test("triggers add up, and work for the minion's owner", () => {
    const game = position({ me: { hand: ['Leech Sigil'] }, them: { board: [`${AIR} + Leech Sigil`] } });
    expect(game.play('Leech Sigil', AIR).end().attack(AIR).them.life).toBe(26);
  });

  test.each(['Silence + Ember Brand', 'Ember Brand + Silence'])('%s is silent', (stack) => {
    expect(position({ me: { board: [`${AIR} + ${stack}`] } }).refusal((g) => g.use(AIR, AIR))).toMatch(/is silenced/);
  });

  test('Magic Fatigue taxes one that is granted later', () => {
    expect(position({ me: { board: [`${EARTH} + Magic Fatigue + Ember Brand`] } }).use(EARTH, EARTH).me.magic).toBe(8);
  });
});

describe('runaway triggers, which no printed card can cause', () => {
  /** Past the schema's limit on abilities, which is not what is tested here. */
  function afterBlizzard(triggers: TriggerSpec[], limits: object = { triggerLimit: RULESET_1.triggerLimit }) {
    const plain = minion('Invention', { cost: 0, rarity: 'epic', attack: 0, defence: 9, flavour: '' });
    const rules = { rulesVersion: 1, ownCards: [{ ...plain, triggers }] };
    Object.assign(rulesetOf(rules), limits);
    return position({ me: { hand: ['Blizzard'], board: ['Invention'] }, rules }).play('Blizzard');
  }
  const heals = (length: number) => Array.from({ length }, () => when(survivesDamage('self'), heal(1)));

  test('a game with cards of its own allows only 100', () => {
    const game = afterBlizzard(heals(101), {});
    expect([game.state.result, game.me.life]).toEqual([{ winner: null, reason: 'trigger-limit' }, 120]);
  });

  test.each([
    [1000, null],
    [1001, { winner: null, reason: 'trigger-limit' }],
  ])('%i for one command give the result %j', (length, result) => {
    const game = afterBlizzard(heals(length));
    expect([game.state.result, game.me.life]).toEqual([result, 1020]);
  });

  test('a chain more than 200 deep is a draw', () => {
    const game = afterBlizzard([when(survivesDamage('self'), heal(1), give(self, 0, 1), damage(self, 1))]);
    expect([game.state.result, game.me.life]).toEqual([{ winner: null, reason: 'trigger-limit' }, 220]);
  });
});
