import { expect, test } from 'vitest';
import { replay } from '..';
import type { CardSpec } from '../cards/spec';
import { appraise, explain, playBatch, type Report } from '.';
import type { Batch } from './deals';
import { NO_GAMES } from './tally';

const printed = { id: 'made-1', name: 'Trial', rarity: 'common', flavour: '' } as const;

/** With a twentieth of the games. */
async function reportOn(card: CardSpec) {
  const reports: Report[] = [];
  for await (const report of appraise(card, async (batch) => playBatch({ ...batch, deals: 5 }), 1))
    reports.push(report);
  return { first: reports[0]!, last: reports.at(-1)! };
}

test('a giant for nothing is too strong, kills early, and is shown winning', async () => {
  const { first, last } = await reportOn({ ...printed, type: 'minion', cost: 0, attack: 10, defence: 10 });
  expect(last).toMatchObject({ stage: 'done', verdict: 'strong', warnings: ['earlyKills'] });
  expect(last.cost).toBeGreaterThan(2);
  expect(last.worth.high - last.worth.low).toBeLessThan(first.worth.high - first.worth.low);
  const { setup, moves, seat } = last.best!;
  expect(replay(setup, moves)).toMatchObject({ ok: true, state: { result: { winner: seat } } });
});

test('a card that only hurts its owner is too weak at any cost, and the report says that no bot used it', async () => {
  const { last } = await reportOn({
    ...printed,
    type: 'spell',
    cost: 1,
    cast: { effects: [{ kind: 'damage', who: 'you', amount: 19 }] },
  });
  expect(last).toMatchObject({ verdict: 'weak', cost: null, warnings: ['unplayed'], best: null });
  expect(explain(last)[0]).toContain('No cost would make it fair');
});

test('endless triggers are warned of', async () => {
  const effects = [
    { kind: 'ready', who: 'self' },
    { kind: 'magic', amount: 1 },
    { kind: 'give', who: 'self', attack: 0, defence: 1 },
    { kind: 'damage', who: 'self', amount: 1 },
  ] as const;
  const chain = { cue: { event: 'wound', whose: 'self' }, effects: [...effects] } as const;
  const { last } = await reportOn({ ...printed, type: 'minion', cost: 1, attack: 1, defence: 5, triggers: [chain] });
  expect(last.warnings).toContain('endless');
});

test.each([
  [0.11, 'fair'],
  [0.25, 'strong'],
])('a card that gains %d a deal at any cost is %s', async (gain, verdict) => {
  const venue = async ({ deals }: Batch) => ({ ...NO_GAMES, deals, gain: gain * deals, squares: gain * deals });
  const card = { ...printed, type: 'minion', cost: 7, attack: 7, defence: 7 } as const;
  let last;
  for await (last of appraise(card, venue, 1));
  expect(last).toMatchObject({ stage: 'done', verdict });
});
