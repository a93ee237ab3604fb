import { expect, test } from 'vitest';
import type { Finish } from '@/engine';
import { type CardSearch, searchCards } from './card-search';

const CLASSIC: CardSearch = {
  q: '',
  school: null,
  type: null,
  cost: null,
  rarity: null,
  set: 'classic',
  finish: null,
  own: null,
  sort: 'cost',
};
const HOLDINGS = {
  owned: new Map([
    ['haste', 3],
    ['enrage', 1],
  ]),
  finishes: new Map<string, Finish[]>([
    ['haste', ['foil', 'normal']],
    ['enrage', ['normal']],
  ]),
};
const found = (search: Partial<CardSearch>) => searchCards({ ...CLASSIC, ...search }, HOLDINGS).map(({ name }) => name);

test('every word must be in the name or text, whatever its case, accents or apostrophes', () => {
  expect(found({ q: ' SUMMON  áir ' })).toEqual(['Apprentice Summoner', 'Master Summoner']);
  expect(found({ q: 'owner’s' })).toEqual(['Unsummon']);
  expect(found({ q: '(.*' })).toEqual([]);
});

test('filters combine, and sorting breaks ties by name', () => {
  expect(found({ type: 'minion', cost: 2, sort: 'attack' })).toEqual(['Fire Elemental', 'Bone Golem', 'Potion Seller']);
  expect(found({ cost: 1, type: 'ritual' })).toEqual(['Aura of Power', 'Dark Ritual']);
  expect(found({ school: 'grave' })).toEqual(['Raise Dead', 'Bone Golem', 'Banish']);
});

test('missing means short of a playable set, or not owned in the chosen finish', () => {
  expect(found({ rarity: 'epic', own: 'owned' })).toEqual(['Haste', 'Enrage']);
  expect(found({ rarity: 'epic', own: 'missing' })).toEqual(['Raise Dead', 'Enrage']);
  expect(found({ own: 'spare' })).toEqual(['Haste']);
  expect(found({ finish: 'foil' })).toEqual(['Haste']);
  expect(found({ rarity: 'epic', finish: 'normal', own: 'missing' })).toEqual(['Raise Dead']);
});
