import { expect, test } from 'vitest';
import { nextPath } from './next-path';

test('a path of this site is followed', () => {
  expect(nextPath('/challenge/abc?x=1')).toBe('/challenge/abc?x=1');
});

test.each([
  'https://other.example',
  '//other.example',
  '/\\other.example',
  '/\t/other.example',
  'javascript:1',
  undefined,
])('%j leads to the lobby', (next) => expect(nextPath(next)).toBe('/play'));
