import { afterEach, beforeEach, expect, test, vi } from 'vitest';
import { Autosave, type Edits, type SaveResult } from './draft';

type Contents = { name: string; cards: string[] };
const asSaved = ({ name, cards, version }: Contents & { version: number }) => ({ contents: { name, cards }, version });

beforeEach(() => {
  vi.useFakeTimers();
  return () => vi.useRealTimers();
});
afterEach(() => void vi.useRealTimers());

function editing() {
  const server = { name: 'Deck', cards: [] as string[], version: 1, saves: 0, losesAnswers: false, offline: false };
  async function save({ name, cards }: Contents, version: number): Promise<SaveResult> {
    if (server.offline) return { failure: 'offline', problem: '' };
    if (name !== server.name || cards.join() !== server.cards.join()) {
      if (version !== server.version) return { failure: 'conflict', problem: '' };
      Object.assign(server, { name, cards, version: version + 1, saves: server.saves + 1 });
    }
    return server.losesAnswers ? { failure: 'offline', problem: '' } : { version: server.version };
  }
  let edits: Edits<Contents> | undefined;
  const kept = { get: () => edits, set: (value?: Edits<Contents>) => ((edits = value), true) };
  const open = () => new Autosave(asSaved(server), save, kept);
  async function reload() {
    vi.clearAllTimers();
    const draft = open();
    await draft.flush();
    return draft;
  }
  return { server, kept, open, reload };
}

test('quick edits are saved together', async () => {
  const { server, open } = editing();
  const draft = open();
  draft.edit({ cards: ['haste'] });
  draft.edit({ name: 'Fast' });
  expect(draft.state().status).toBe('saving');
  await vi.runAllTimersAsync();
  expect(server).toMatchObject({ name: 'Fast', cards: ['haste'], saves: 1 });
  expect(draft.state().status).toBe('saved');
});

test('a lost answer is not taken for another tab’s work', async () => {
  const { server, open } = editing();
  const draft = open();
  server.losesAnswers = true;
  draft.edit({ name: 'One' });
  await vi.advanceTimersByTimeAsync(1000);
  draft.edit({ name: 'Two' });
  expect(draft.state().status).toBe('offline');
  server.losesAnswers = false;
  await vi.runAllTimersAsync();
  expect([server.name, draft.state().status]).toEqual(['Two', 'saved']);
});

test.each([
  ['mine', 'Second again'],
  ['stored', 'First'],
] as const)('a conflict saves nothing until the player keeps %s', async (keep, name) => {
  const { server, open } = editing();
  const [first, second] = [open(), open()];
  first.edit({ name: 'First' });
  second.edit({ name: 'Second' });
  await vi.runAllTimersAsync();
  second.edit({ name: 'Second again' });
  await vi.runAllTimersAsync();
  expect([server.name, second.state().status]).toEqual(['First', 'conflict']);
  second.settle(asSaved(server), keep);
  await vi.runAllTimersAsync();
  expect(server.name).toBe(name);
  expect(second.state()).toMatchObject({ name, status: 'saved' });
});

test.each(['offline', 'losesAnswers'] as const)(
  'edits outlast a reload (%s), and are forgotten once saved',
  async (fault) => {
    const { server, kept, open, reload } = editing();
    const draft = open();
    server[fault] = true;
    draft.edit({ name: 'One' });
    await vi.advanceTimersByTimeAsync(1000);
    draft.edit({ cards: ['haste'] });
    expect((await reload()).state()).toMatchObject({ name: 'One', cards: ['haste'], status: 'offline' });
    server[fault] = false;
    expect((await reload()).state().status).toBe('saved');
    expect(server).toMatchObject({ name: 'One', cards: ['haste'] });
    expect(kept.get()).toBeUndefined();
  },
);

test('kept edits do not overwrite what was saved elsewhere meanwhile', async () => {
  const { server, open, reload } = editing();
  open().edit({ name: 'Here' });
  Object.assign(server, { name: 'Elsewhere', version: 2 });
  await reload();
  expect((await reload()).state()).toMatchObject({ name: 'Here', status: 'conflict' });
  expect(server.name).toBe('Elsewhere');
});

test('a draft follows what is saved elsewhere only while it has no edits', async () => {
  const { server, open } = editing();
  const draft = open();
  draft.follow(asSaved(Object.assign(server, { name: 'Elsewhere', version: 2 })));
  draft.edit({ cards: ['haste'] });
  draft.follow({ contents: { name: 'Later', cards: [] }, version: 3 });
  await vi.runAllTimersAsync();
  expect(server).toMatchObject({ name: 'Elsewhere', cards: ['haste'], version: 3 });
});

test('abandoned edits are never sent again, even if their save was under way', async () => {
  const { server, kept, open } = editing();
  const draft = open();
  server.offline = true;
  draft.edit({ name: 'Gone' });
  void draft.flush();
  await draft.abandon();
  server.offline = false;
  await vi.runAllTimersAsync();
  expect([server.saves, kept.get()]).toEqual([0, undefined]);
});
