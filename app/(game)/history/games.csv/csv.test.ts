import { expect, test, vi } from 'vitest';
import type { HistoryGame } from '@/server/modules/game';
import { historyCsv } from './csv';

const HEADER = 'id,ended_at,result,reason,opponent,deck,mode,seat,turns,seconds,rating,rating_change\r\n';

const withDeck = (name: string): HistoryGame => ({
  id: 'g',
  endedAt: '2026-03-01T18:30:00.000Z',
  result: 'loss',
  reason: 'life',
  opponent: { name: 'Zoë', hasProfile: true },
  deck: { id: null, name },
  mode: 'ranked',
  seat: 0,
  turns: 9,
  seconds: 300,
  rating: 1488,
  ratingChange: -12,
});

test.each([
  ['=1+1', "'=1+1"],
  ['@SUM(A1)', "'@SUM(A1)"],
  ['-2+3', "'-2+3"],
  ['a;=1+1', '"a;=1+1"'],
  ['"Big", bad', '"""Big"", bad"'],
])('the name %s stays text, and a negative number stays a number', async (name, cell) => {
  const csv = await new Response(await historyCsv(async () => ({ games: [withDeck(name)], nextCursor: null }))).text();
  expect(csv).toBe(`${HEADER}g,2026-03-01T18:30:00.000Z,loss,life,Zoë,${cell},ranked,1,9,300,1488,-12\r\n`);
});

test('an empty history is a header', async () => {
  expect(await new Response(await historyCsv(async () => ({ games: [], nextCursor: null }))).text()).toBe(HEADER);
});

test('pages are fetched as they are read, and only the first has a header', async () => {
  const readPage = vi.fn(async (cursor?: string) => ({ games: [withDeck('Deck')], nextCursor: `${cursor}.` }));
  const reader = (await historyCsv(readPage)).getReader();
  const read = async () => new TextDecoder().decode((await reader.read()).value);
  expect([await read(), await read()]).toEqual([expect.stringMatching(/^id,/), expect.stringMatching(/^g,/)]);
  await reader.cancel();
  expect(readPage.mock.calls.length).toBeLessThanOrEqual(4);
});
