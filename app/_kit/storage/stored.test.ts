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

/** Loads a page afresh, for an account or a visitor. */
async function pageOf(owner: string | null) {
  vi.resetModules();
  (await import('../api/owner')).setPageOwner(owner);
  const loaded = await import('./stored');
  return {
    lesson: loaded.stored('lesson', schema),
    sound: loaded.storedForAll('sound', schema),
    steps: loaded.storedList('steps', schema, ({ step }) => String(step)),
  };
}

test('what an account keeps is there when it returns, and nobody else sees it', async () => {
  browserWith(new Map());
  const ada = await pageOf('ada');
  ada.lesson.set({ step: 1 });
  ada.sound.set({ step: 2 });
  for (const other of [null, 'bea']) {
    const { lesson, sound } = await pageOf(other);
    expect([lesson.get(), sound.get()]).toEqual([undefined, { step: 2 }]);
  }
  expect((await pageOf('ada')).lesson.get()).toEqual({ step: 1 });
});

test('what a visitor keeps passes to the next account to load a page, and replaces nothing of its own', async () => {
  browserWith(new Map());
  const leftOpen = await pageOf('ada');
  leftOpen.lesson.set({ step: 1 });
  leftOpen.steps.item('1').set({ step: 1 });
  const visitor = await pageOf(null);
  visitor.lesson.set({ step: 2 });
  visitor.steps.item('2').set({ step: 2 });
  expect(leftOpen.steps.get()).toEqual([{ step: 1 }]);

  const ada = await pageOf('ada');
  expect([ada.lesson.get(), ada.steps.get()]).toEqual([{ step: 1 }, [{ step: 2 }, { step: 1 }]]);
  expect((await pageOf('bea')).lesson.get()).toEqual({ step: 2 });
  expect([visitor.lesson.get(), visitor.steps.get()]).toEqual([undefined, undefined]);
});

test('a list changes one item at a time, and is forgotten with its last', async () => {
  const items = new Map();
  browserWith(items);
  const { steps } = await pageOf(null);
  for (const step of [1, 2, 1]) steps.item(String(step)).set({ step });
  expect(steps.get()).toEqual([{ step: 2 }, { step: 1 }]);
  for (const id of ['3', '2', '1']) steps.item(id).set(undefined);
  expect(items.size).toBe(0);
});
