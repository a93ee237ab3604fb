import { expect, test } from 'vitest';
import { CURRENT_RULESET } from '@/engine';
import { ILLUSTRATIONS } from './illustrations';
import { PICTURES } from './pictures';

test('every card has an illustration, and every illustration a card', () => {
  expect(Object.keys(ILLUSTRATIONS).sort()).toEqual(CURRENT_RULESET.cards.map(({ id }) => id).sort());
});

test('no two cards share a subject', () => {
  const subjects = Object.values(ILLUSTRATIONS).map(({ subject }) => subject);
  expect(subjects.filter((subject, index) => subjects.indexOf(subject) !== index)).toEqual([]);
});

test('every picture can be painted, the same each time, and defines what it refers to', () => {
  for (const [path, paint] of PICTURES) {
    const svg = paint();
    expect(svg, path).toBe(paint());
    expect(svg, path).not.toMatch(/NaN|undefined/);
    for (const [, id] of svg.matchAll(/(?:url\(|href=")#(\w+)/g)) expect(svg, path).toContain(`id="${id}"`);
  }
});
