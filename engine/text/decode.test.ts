import iconv from 'iconv-lite';
import { expect, test } from 'vitest';
import { decodeText } from '.';

const TEXTS = ['', 'Haste', '2× Banish', '# “Wall” – Zoë’s\r\n• Haste\r\n'];

test.each(['utf8', 'utf16le', 'utf16be', 'utf32le', 'utf32be', 'cp1252'])(
  '%s is decoded, marked or not',
  (encoding) => {
    for (const text of TEXTS) {
      expect(decodeText(iconv.encode(text, encoding, { addBOM: false }))).toBe(text);
      expect(decodeText(iconv.encode(text, encoding, { addBOM: true }))).toBe(text);
    }
  },
);

test('the end of a long file counts as much as its start', () => {
  expect(decodeText(Buffer.from(`${'Haste\n'.repeat(40_000)}2× Banish`)).slice(-9)).toBe('2× Banish');
});
