import { describe, expect, test } from 'vitest';
import { copies, position } from '../testing/scenario';

const AIR = 'Air Elemental';
const EARTH = 'Earth Elemental';
const ROW_FULL = 'Your row is full: it holds five minions.';

describe('minions', () => {
  test('Air Elemental is a free 1/1', () => {
    expect(position({ me: { magic: 0, hand: [AIR] } }).play(AIR).me).toMatchObject({ board: [`${AIR} 1/1`], magic: 0 });
  });

  test('Earth Elemental is a 4/4 for 3', () => {
    expect(position({ me: { hand: [EARTH] } }).play(EARTH).me).toMatchObject({ board: [`${EARTH} 4/4`], magic: 7 });
  });

  test('Bone Golem grows when any minion leaves, by any route', () => {
    const game = position({
      me: { board: ['Bone Golem', AIR], hand: ['Banish', 'Unsummon'] },
      them: { board: [EARTH] },
    });
    expect(game.play('Banish', EARTH).play('Unsummon', AIR).me.board).toEqual(['Bone Golem 3/5']);
  });

  test('Fire Elemental burns enemies as they enter, and not friends', () => {
    const game = position({ me: { board: ['Fire Elemental'], hand: [AIR] }, them: { hand: [EARTH] } });
    game.play(AIR).end().play(EARTH);
    expect([game.me.board[1], game.them.board[0]]).toEqual([`${AIR} 1/1`, `${EARTH} 4/3`]);
  });

  test("Potion Seller toughens its row, itself too, at the end of its owner's turn only", () => {
    const game = position({ me: { board: ['Potion Seller', AIR] }, them: { board: [EARTH] } }).nextTurn();
    expect([game.me.board, game.them.board]).toEqual([['Potion Seller 1/4', `${AIR} 1/2`], [`${EARTH} 4/4`]]);
  });

  test('Novice Pyromancer deals 1 damage that is not answered, and may burn itself', () => {
    const game = position({ me: { board: ['Novice Pyromancer'] }, them: { board: [EARTH] } }).use(
      'Novice Pyromancer',
      EARTH,
    );
    expect(game.them.board).toEqual([`${EARTH} 4/3`]);
    expect(game.me).toMatchObject({ board: ['Novice Pyromancer 0/1'], magic: 9, actions: [0] });
    expect(game.nextTurn().use('Novice Pyromancer', 'Novice Pyromancer').me.graveyard).toEqual([
      'Novice Pyromancer 0/0',
    ]);
  });

  test('Apprentice Summoner summons an ordinary card, and is refused on a full row', () => {
    const game = position({ me: { board: [...copies(3, EARTH), 'Apprentice Summoner + Haste'], hand: ['Unsummon'] } });
    game.use('Apprentice Summoner');
    expect(game.refusal((g) => g.use('Apprentice Summoner'))).toBe(ROW_FULL);
    expect(game.play('Unsummon', AIR).me.hand).toEqual([`${AIR} 1/1`]);
  });

  test('Master Summoner summons three, and is refused on a full row', () => {
    const game = position({ me: { board: ['Master Summoner + Haste', EARTH] } }).use('Master Summoner');
    expect(game.me.board.slice(2)).toEqual(copies(3, `${AIR} 1/1`));
    expect(game.refusal((g) => g.use('Master Summoner'))).toBe(ROW_FULL);
  });

  test('Master Summoner summons only as many as there were free slots, even if they die on entering', () => {
    const game = position({ me: { board: ['Master Summoner', EARTH, EARTH] }, them: { board: ['Fire Elemental'] } });
    expect(game.use('Master Summoner').me.graveyard).toEqual(copies(2, `${AIR} 1/0`));
  });
});

describe('spells', () => {
  test('Banish destroys a minion without damage, or a ritual for good', () => {
    const game = position({ me: { hand: ['Banish', 'Banish'] }, them: { board: [EARTH], ritual: 'Dark Ritual' } });
    game.play('Banish', EARTH).play('Banish', 'Dark Ritual');
    expect(game.them).toMatchObject({ board: [], ritual: null, graveyard: [`${EARTH} 4/4`] });
    expect(game.me).toMatchObject({ hand: [], graveyard: [] });
  });

  test("Unsummon needs room in the owner's hand once the spell has left yours", () => {
    const game = position({
      me: { board: [AIR], hand: ['Unsummon', ...copies(4, 'Haste')] },
      them: { board: [EARTH], hand: copies(5, 'Haste') },
    });
    expect(game.targetsOf('Unsummon')).toEqual([AIR]);
    expect(game.refusal((g) => g.play('Unsummon', EARTH))).toBe("The hand of that minion's owner is full.");
    expect(game.play('Unsummon', AIR).me.hand.at(-1)).toBe(`${AIR} 1/1`);
  });

  test('Recharge adds 3 charges, and is refused without a ritual', () => {
    const game = position({ me: { hand: ['Recharge', 'Dark Ritual'] }, them: { ritual: 'Standstill' } });
    expect(game.refusal((g) => g.play('Recharge'))).toBe('Recharge needs you to have a ritual.');
    expect(game.play('Dark Ritual').play('Recharge').me.ritual).toBe('Dark Ritual 8');
  });

  test('Disenchant removes only the newest enchantment, and is refused when there is none', () => {
    const game = position({
      me: { hand: ['Disenchant'], board: [AIR] },
      them: { board: [`${EARTH} + Enrage + Giant Strength`] },
    });
    expect(game.refusal((g) => g.play('Disenchant', AIR))).toBe('Air Elemental has no enchantment to remove.');
    expect(game.play('Disenchant', EARTH).them).toMatchObject({ board: [`${EARTH} 8/8`], enchantments: [['Enrage']] });
  });

  test('Raise Dead brings back the top minion with its attack and 1 defence', () => {
    const game = position({ me: { hand: ['Raise Dead'], graveyard: ['Bone Golem 5/-2', AIR] } }).play('Raise Dead');
    expect(game.me).toMatchObject({ board: ['Bone Golem 5/1'], actions: [0], graveyard: [`${AIR} 1/1`] });
  });

  test('Raise Dead is refused with an empty graveyard or a full row', () => {
    expect(position({ me: { hand: ['Raise Dead'] } }).refusal((g) => g.play('Raise Dead'))).toBe(
      'Your graveyard is empty.',
    );
    const crowded = position({ me: { hand: ['Raise Dead'], graveyard: [AIR], board: copies(5, AIR) } });
    expect(crowded.refusal((g) => g.play('Raise Dead'))).toBe(ROW_FULL);
  });

  test('Blizzard deals 2 damage to every minion', () => {
    const game = position({ me: { hand: ['Blizzard'], board: [AIR, AIR, EARTH] }, them: { board: [EARTH] } }).play(
      'Blizzard',
    );
    expect([game.me.board, game.them.board]).toEqual([[`${EARTH} 4/2`], [`${EARTH} 4/2`]]);
  });
});

describe('enchantments', () => {
  test('Giant Strength gives +2/+2 to friend or enemy, and not to a ritual', () => {
    const game = position({
      me: { hand: ['Giant Strength'], board: [AIR] },
      them: { board: [EARTH], ritual: 'Standstill' },
    });
    expect(game.targetsOf('Giant Strength')).toEqual([AIR, EARTH]);
    expect(game.play('Giant Strength', EARTH).them.board).toEqual([`${EARTH} 6/6`]);
  });

  test('Enrage doubles attack and defence', () => {
    const game = position({ me: { hand: ['Enrage'], board: ['Bone Golem'] } });
    expect(game.play('Enrage', 'Bone Golem').me.board).toEqual(['Bone Golem 2/6']);
  });

  test('Haste gives an action at once, stacks, and unused actions do not carry over', () => {
    const game = position({ me: { hand: [AIR, 'Haste', 'Haste'] } })
      .play(AIR)
      .play('Haste', AIR)
      .play('Haste', AIR);
    expect(game.me.actions).toEqual([2]);
    expect(game.nextTurn().me.actions).toEqual([3]);
  });

  test('removing Haste takes away one unspent action, if there is one', () => {
    const game = position({ me: { board: [`${AIR} + Haste + Haste`], hand: ['Disenchant', 'Disenchant'] } });
    expect(game.play('Disenchant', AIR).me.actions).toEqual([2]);
    expect(game.attack(AIR).attack(AIR).play('Disenchant', AIR).me.actions).toEqual([0]);
  });

  test('Magic Fatigue adds 2 to the cost of an ability, and stacks', () => {
    const game = position({ me: { board: ['Apprentice Summoner + Magic Fatigue'], hand: ['Magic Fatigue'] } });
    expect(game.play('Magic Fatigue', 'Apprentice Summoner').use('Apprentice Summoner').me.magic).toBe(5);
  });

  test('Silence switches off activated and triggered abilities until it is removed', () => {
    const game = position({
      me: { board: ['Master Summoner + Haste', 'Potion Seller'], hand: ['Silence', 'Silence', 'Disenchant'] },
    });
    game.play('Silence', 'Master Summoner').play('Silence', 'Potion Seller').nextTurn();
    expect(game.me).toMatchObject({ board: ['Master Summoner 2/3', 'Potion Seller 1/3'], actions: [2, 1] });
    expect(game.refusal((g) => g.use('Master Summoner'))).toBe(
      "Master Summoner is silenced, so it can't use abilities.",
    );
    expect(game.play('Disenchant', 'Master Summoner').use('Master Summoner').me.board).toHaveLength(5);
  });

  test('Silence and Magic Fatigue may go on a minion with no ability', () => {
    const game = position({ me: { board: [AIR], hand: ['Silence', 'Magic Fatigue'] } });
    expect(game.play('Silence', AIR).play('Magic Fatigue', AIR).me.enchantments).toEqual([
      ['Silence', 'Magic Fatigue'],
    ]);
  });
});

describe('rituals', () => {
  test("Dark Ritual gives 1 magic at the start of its owner's turn", () => {
    const game = position({ me: { hand: ['Dark Ritual'] } })
      .play('Dark Ritual')
      .nextTurn();
    expect(game.me).toMatchObject({ magic: 12, ritual: 'Dark Ritual 4' });
  });

  test('Aura of Power strengthens only friendly minions', () => {
    const game = position({ me: { ritual: 'Aura of Power', hand: [AIR] }, them: { hand: [AIR] } })
      .play(AIR)
      .end()
      .play(AIR);
    expect([game.me.board, game.them.board, game.me.ritual]).toEqual([
      [`${AIR} 2/2`],
      [`${AIR} 1/1`],
      'Aura of Power 3',
    ]);
  });

  test("Standstill destroys any minion that enters, its owner's too, and stays when it can't pay", () => {
    const game = position({ me: { ritual: 'Standstill 5', hand: [AIR] }, them: { hand: [EARTH, AIR] } });
    game.play(AIR).end().play(EARTH).play(AIR);
    expect(game.me).toMatchObject({ board: [], ritual: 'Standstill 1' });
    expect(game.them).toMatchObject({ board: [`${AIR} 1/1`], graveyard: [`${EARTH} 4/4`] });
  });

  test('a new ritual replaces the old one, which is gone', () => {
    const game = position({ me: { ritual: 'Standstill', hand: ['Dark Ritual'] } }).play('Dark Ritual');
    expect(game.me).toMatchObject({ ritual: 'Dark Ritual 5', graveyard: [], hand: [] });
  });
});
