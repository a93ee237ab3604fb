import { expect, test } from 'vitest';
import { decodeText, isGarbled } from '.';

const TEXT = '# “Wall” – Zoë’s\r\n2× Haste\r\n';
const utf16 = (text: string) => Buffer.from(text, 'utf16le');

test.each([
  ['UTF-8', Buffer.from(TEXT)],
  ['marked UTF-8', Buffer.from(`\uFEFF${TEXT}`)],
  ['marked UTF-16', utf16(`\uFEFF${TEXT}`)],
  ['marked big-endian UTF-16', utf16(`\uFEFF${TEXT}`).swap16()],
])('%s is decoded', (_, bytes) => {
  expect(decodeText(bytes)).toBe(TEXT);
  expect(isGarbled(decodeText(bytes))).toBe(false);
});

test.each([
  ['Windows-1252', Buffer.from('Zoë', 'latin1')],
  ['UTF-16 with no mark', utf16('Haste')],
  ['UTF-32', Buffer.from([0xff, 0xfe, 0, 0, 0x48, 0, 0, 0])],
])('%s is seen to be garbled', (_, bytes) => expect(isGarbled(decodeText(bytes))).toBe(true));
