import { afterEach, expect, test, vi } from 'vitest';
import * as z from 'zod/mini';
import { stored } from './stored';

const schema = z.object({ step: z.int() });

function browserWith(items: Map<string, string>, setItem = (key: string, text: string) => void items.set(key, text)) {
  const getItem = (key: string) => items.get(key) ?? null;
  vi.stubGlobal('window', { localStorage: { getItem, setItem, removeItem: (key: string) => items.delete(key) } });
}

afterEach(() => vi.unstubAllGlobals());

test('a value outlasts the page, is the same object until it changes, and can be forgotten', () => {
  const items = new Map();
  browserWith(items);
  stored('lesson', schema).set({ step: 2 });
  const reloaded = stored('lesson', schema);
  expect(reloaded.get()).toEqual({ step: 2 });
  expect(reloaded.get()).toBe(reloaded.get());
  reloaded.set(undefined);
  expect([reloaded.get(), items.size]).toEqual([undefined, 0]);
});

test.each(['{"step":"two"}', '{"step":', ''])('%j counts as nothing kept', (text) => {
  browserWith(new Map([['lesson', text]]));
  expect(stored('lesson', schema).get()).toBeUndefined();
});

test('when storage is full, the newest value lasts as long as the page', () => {
  browserWith(new Map([['full', '{"step":1}']]), () => {
    throw new DOMException('Full', 'QuotaExceededError');
  });
  const lesson = stored('full', schema);
  expect(lesson.set({ step: 2 })).toBe(false);
  expect(lesson.get()).toEqual({ step: 2 });
});
