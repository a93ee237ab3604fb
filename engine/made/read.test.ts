import { expect, test } from 'vitest';
import { PLAIN_ART } from './art';
import { readCardFile } from './read';
import { writeCardFile } from './write';

const OTTER = { type: 'minion', name: 'Otter', cost: 1, attack: 1, defence: 2 };
const FILE = { format: 'sorcery-cards', version: 1 };
const messageOf = (source: unknown) =>
  Object(readCardFile(typeof source === 'string' ? source : JSON.stringify(source))).message;
const arriving = (effect: object) => ({ ...OTTER, arrival: { effects: [effect] } });

test.each([
  [{ ...OTTER, defence: undefined, defense: 2 }, 'Card 1: "defense" is not a known field. Did you mean "defence"?'],
  [{ ...OTTER, colour: 'brown' }, 'Card 1: "colour" is not a known field.'],
  [{ ...OTTER, type: 'Minion' }, 'Card 1: "type" is "Minion", which is no word that the game knows.'],
  [{ ...OTTER, cost: undefined }, 'Card 1: "cost" is missing.'],
  [[{ ...OTTER, type: undefined, Type: 'minion' }], 'Card 1: "Type" is not a known field. Did you mean "type"?'],
  [{ ...OTTER, type: undefined, typ: 'minion' }, 'Card 1: "typ" is not a known field. Did you mean "type"?'],
  [{ ...OTTER, art: { ...PLAIN_ART, ground: 'red' } }, 'Card 1: "art.ground" is not a known field.'],
  [arriving({ knd: 'draw', amount: 1 }), '"arrival.effects[0].knd" is not a known field. Did you mean "kind"?'],
  [arriving({ kind: 'destroy', who: { anEnemyUpto: 2 } }), '"arrival.effects[0].who.anEnemyUpto" is not a known'],
  [{ ...FILE, title: 'River', cards: [OTTER] }, 'The file’s "title" is not a known field.'],
  [{ ...FILE, card: [OTTER] }, 'The file’s "card" is not a known field.'],
  [{ fromat: FILE.format, version: 1, cards: [OTTER] }, 'The file’s "fromat" is not a known field.'],
  [{ ...FILE, title: 'River', cards: [{ ...OTTER, kost: 1 }] }, /"kost".*"title"/],
])('a misspelt field is named (%#)', (file, message) => expect(messageOf(file)).toMatch(message));

test('a fault in the JSON is given its line', () => {
  expect(messageOf('\n{\n  "type": minion\n}')).toBe('The file is not valid JSON: line 3 goes wrong at "minion".');
  expect(messageOf('{\n  "type": "minion"')).toBe('The file is not valid JSON: it breaks off on line 2.');
});

test('letters that were not saved as Unicode are never taken for a name', () => {
  const saved = Buffer.from(JSON.stringify({ ...OTTER, name: 'Zoë' }), 'latin1');
  expect(readCardFile(saved)).toEqual({ ok: false, message: expect.stringContaining('Save it as UTF-8') });
});

test('a card that really has the sign for a lost letter is read back', () => {
  const cards = [{ ...Object(readCardFile(JSON.stringify(OTTER))).cards[0], name: 'Zo\uFFFD' }];
  expect(readCardFile(writeCardFile({ name: null, cards }))).toEqual({ ok: true, name: null, cards });
});
