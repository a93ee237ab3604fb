import { setTimeout as sleep } from 'node:timers/promises';
import { expect, test } from 'vitest';
import { Turns } from './turns';

test('another caller does not wait for a batch, whose calls keep their order and outlive a failure', async () => {
  const turns = new Turns(200);
  const order: unknown[] = [];
  const batch = [0, 1, 2].map((call) =>
    turns.take('greedy', async () => {
      order.push(call);
      if (call === 0) throw new Error('failed');
    }),
  );
  const other = new Promise((resolve) =>
    setImmediate(() => resolve(turns.take('other', async () => order.push('other')))),
  );
  const outcomes = await Promise.allSettled([...batch, other]);
  expect(order).toEqual([0, 'other', 1, 2]);
  expect(outcomes.map(({ status }) => status)).toEqual(['rejected', 'fulfilled', 'fulfilled', 'fulfilled']);
});

test('a call that waits for something else does not hold up the next', async () => {
  const turns = new Turns(200);
  void turns.take('caller', () => new Promise(() => undefined));
  expect(await turns.take('caller', async () => 'answered')).toBe('answered');
});

test('with a long hold, calls do not overlap', async () => {
  const turns = new Turns(200, 60_000);
  const steps: string[] = [];
  const call = () =>
    turns.take('caller', async () => {
      steps.push('began');
      await sleep(40);
      steps.push('ended');
    });
  await Promise.all([call(), call()]);
  expect(steps).toEqual(['began', 'ended', 'began', 'ended']);
});

test('a caller can have 200 calls waiting', async () => {
  const turns = new Turns(200);
  const call = () => turns.take('caller', async () => 'answered');
  const waiting = Array.from({ length: 200 }, call);
  await expect(call()).rejects.toThrow('200 requests waiting');
  await Promise.all(waiting);
  expect(await call()).toBe('answered');
});
