import { expect, test, vi } from 'vitest';
import { Previews } from './previews';

const square = async () =>
  '<svg xmlns="http://www.w3.org/2000/svg" width="8" height="8"><rect width="8" height="8"/></svg>';

test('a picture is drawn once, however many ask for it, and a failure is not kept', async () => {
  const [previews, paint] = [new Previews(), vi.fn(square)];
  await expect(previews.png('a', () => Promise.reject(new Error('Too many.')))).rejects.toThrow('Too many.');
  const [png] = await Promise.all([previews.png('a', paint), previews.png('a', paint)]);
  expect(await previews.png('a', paint)).toBe(png);
  expect([paint.mock.calls.length, Buffer.from(png).toString('latin1', 1, 4)]).toEqual([1, 'PNG']);
});

test('past the end of the queue a new picture is refused, and a kept one is still given', async () => {
  const previews = new Previews();
  await previews.png('kept', square);
  const asked = await Promise.allSettled([...Array(40).keys(), 'kept'].map((key) => previews.png(String(key), square)));
  expect(asked.filter(({ status }) => status === 'fulfilled')).toHaveLength(18);
  expect(asked.slice(-2)).toMatchObject([{ reason: { code: 'TOO_MANY_REQUESTS' } }, { status: 'fulfilled' }]);
});
