import fc from 'fast-check';
import { expect, test } from 'vitest';
import { jsonFault } from './json';

test.each([
  ['{\n  "a": 1,\n}', 3, '}'],
  ['\r\n{\r\n  "a": 1\r\n  "b": 2\r\n}', 4, '"b": 2'],
  ['{\n  "a": “b”\n}', 2, '“b”'],
  ['[1,\n2', 2, ''],
])('%j goes wrong on line %i', (text, line, rest) => expect(jsonFault(text)).toEqual({ line, rest }));

test('it finds a fault in exactly the texts that JSON.parse refuses', () => {
  const piece = fc.constantFrom(...'[]{}:,"\\ \n-0.1e', '"a"', 'null', '');
  const damaged = fc.tuple(fc.json(), fc.nat(), fc.nat(1), piece).map(([text, place, cut, put]) => {
    const at = place % (text.length + 1);
    return text.slice(0, at) + put + text.slice(at + cut);
  });
  const parses = (text: string) => {
    try {
      return JSON.parse(text) !== undefined;
    } catch {
      return false;
    }
  };
  fc.assert(
    fc.property(damaged, (text) => (jsonFault(text) === null) === parses(text)),
    { seed: 1, numRuns: 3000 },
  );
});
