import { expect, test } from 'vitest';
import { BOTS } from '@/engine/bot';
import { nameKey, nameShape, newName } from './names';

const faultOf = (name: string) => newName.safeParse(name).error?.issues[0]?.message;

test.each([
  ...['Ada', 'Zoë_99', 'Мария', '魔術師', 'Ada the 2nd', 'a.b-c', 'notes.rsc', 'Gal·la', 'Nguyễn'],
  ...['ကျော်', 'ကျော့်', 'علی\u200cرضا', 'ශ්\u200dරී', 'བསྟན་འཛིན', 'น้ำผึ้ง'],
  ...['ジョン・スミス', '佐々木', '翼', '葛\u{e0100}城'],
  ...['Talbot', 'Robot', 'Badminton', 'Oak Staff', 'Sorcery Fan', 'Master', 'Modest', 'Bot Slayer'],
])('%j is a name', (name) => expect(newName.parse(` ${name} `)).toBe(name));

test.each([
  ...['A', 'x'.repeat(25), '=1+1', '<b>Ada', '..', 'A  da', '\u0410da'],
  ...['Ada\u0000', 'Ada\u202e', 'Ada\u3164', 'A\u200cda', 'علی\u200c', 'علی\u200c\u200cرضا'],
  ...['Zx\u0300\u0301\u0302', 'ก\u0e49\u0e49\u0e49'],
])('%j is not a name', (name) => expect(faultOf(name)).toBeDefined());

test.each([
  ...Object.values(BOTS).map(({ name }) => name),
  ...['MasterBot', 'master_b0t', 'anonymous', 'DeIeted player', 'deleted_player'],
  ...['admin', 'ADMIN', 'Adm1n', 'Admin2', 'Ádmin', 'Admin Bob', 'Moderators', 'Sorcery', 'Sorcery Team', 'The Staff'],
])('%j is reserved', (name) => expect(faultOf(name)).toBe('That name is reserved.'));

test.each([
  ['Willow', 'WiIIow'],
  ['Willow', 'wi11ow'],
  ['TOM', '\u0422\u041e\u041c'],
  ['Tom', 'T0M'],
  ['Coco', '\u0421\u043e\u0441\u043e'],
  ['ZOE', '\u0396\u039f\u0395'],
  ['Amy', 'Arny'],
  ['カナ', '力ナ'],
])('%j looks like %j', (one, other) => expect(nameShape(one)).toBe(nameShape(other)));

test.each([
  ['Ali', 'All'],
  ['Zoe', 'Zoë'],
  ['Мария', 'Maria'],
])('%j does not look like %j', (one, other) => expect(nameShape(one)).not.toBe(nameShape(other)));

test('a name is found without its joiner', () => {
  expect(nameKey('علیرضا')).toBe(nameKey('علی\u200cرضا'));
});
