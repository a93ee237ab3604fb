import { afterEach, beforeEach, expect, test, vi } from 'vitest';
import { type Contents, Draft, type SaveResult } from './draft';

beforeEach(() => void vi.useFakeTimers());
afterEach(() => void vi.useRealTimers());

function editing() {
  const server = { name: 'Deck', cards: [] as string[], version: 1, saves: 0, losesAnswers: false };
  async function save({ name, cards }: Contents, version: number): Promise<SaveResult> {
    if (name !== server.name || cards.join() !== server.cards.join()) {
      if (version !== server.version) return { failure: 'conflict', problem: '' };
      Object.assign(server, { name, cards, version: version + 1, saves: server.saves + 1 });
    }
    return server.losesAnswers ? { failure: 'offline', problem: '' } : { version: server.version };
  }
  return { server, open: () => new Draft(server, save) };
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
  second.settle(server, keep);
  await vi.runAllTimersAsync();
  expect(server.name).toBe(name);
  expect(second.state()).toMatchObject({ name, status: 'saved' });
});
