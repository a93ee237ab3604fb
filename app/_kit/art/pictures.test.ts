import { expect, test } from 'vitest';
import { CURRENT_RULESET } from '@/engine';
import { artSchema } from '@/engine/made';
import { CHAPTERS, CHARACTERS, ENCOUNTERS } from '@/engine/solo';
import { ILLUSTRATIONS } from './illustrations';
import { loadIcons } from './painting/icons';
import { PICTURES } from './pictures';

test('every card has an illustration, and every illustration a card', () => {
  const cards = [
    ...CURRENT_RULESET.cards,
    ...Object.values(CURRENT_RULESET.schools!.sorcerers).map(({ power }) => power),
    ...ENCOUNTERS.flatMap(({ twist }) => twist.ownCards ?? []),
  ];
  expect(new Set(Object.keys(ILLUSTRATIONS))).toEqual(new Set(cards.map(({ id }) => id)));
});

test('every character has a portrait, and every chapter a map', () => {
  const paths = [
    ...CHARACTERS.map(({ id }) => `portraits/${id}.svg`),
    ...CHAPTERS.map(({ id }) => `maps/${id}-wide.svg`),
  ];
  expect(paths.filter((path) => !PICTURES.has(path))).toEqual([]);
});

test("a made card can have any card's picture", () => {
  const pictures = CURRENT_RULESET.cards.map(({ id }) => ILLUSTRATIONS[id]);
  expect(pictures.filter((art) => !artSchema.safeParse(art).success)).toEqual([]);
});

test('no two cards share a subject', () => {
  const subjects = Object.values(ILLUSTRATIONS).map(({ subject }) => subject);
  expect(subjects.filter((subject, index) => subjects.indexOf(subject) !== index)).toEqual([]);
});

test('every picture can be painted, the same each time, and defines what it refers to', async () => {
  await loadIcons();
  for (const [path, paint] of PICTURES) {
    const svg = paint();
    expect(svg, path).toBe(paint());
    expect(svg, path).not.toMatch(/NaN|undefined/);
    for (const [, id] of svg.matchAll(/(?:url\(|href=")#(\w+)/g)) expect(svg, path).toContain(`id="${id}"`);
  }
});
