import { expect, test } from 'vitest';
import { CURRENT_RULESET as RULES, seededRandom } from '..';
import { awaited, comeBack, type Draft, DRAFT_PICKS, isDrafted, openDraft, pass, pick, podsOf } from './draft';
import { LIMITED } from './packs';

const allCards = ({ seats }: Draft) => seats.flatMap((seat) => [seat.pack, seat.unopened, seat.pool].flat(2)).sort();

test('pods are as few and as even as they can be', () => {
  const sizes = (count: number) => podsOf([...Array(count).keys()]).map((pod) => pod.length);
  expect([2, 8, 9, 17].map(sizes)).toEqual([[2], [8], [5, 4], [6, 6, 5]]);
});

test('every player gets a seat, and every card is picked once', () => {
  for (let count = 1; count <= LIMITED.podSize; count++) {
    const players = [...Array(count).keys()];
    let draft = openDraft(RULES, players, seededRandom(count));
    const dealt = allCards(draft);
    while (!isDrafted(draft)) draft = pass(RULES, pick(draft, 0, 1));
    expect(draft.seats.flatMap(({ player }) => player ?? [])).toEqual(players);
    expect(draft.seats.map(({ pool }) => pool.length)).toEqual(Array(LIMITED.podSize).fill(DRAFT_PICKS));
    expect(allCards(draft)).toEqual(dealt);
  }
});

test('the first pack goes one way, and the second the other', () => {
  let draft = openDraft(RULES, [1], seededRandom(1));
  const passedTo = (seat: number) => {
    const [taken, ...rest] = draft.seats[0]!.pack;
    const next = pass(RULES, pick(draft, 1, 0));
    expect(next.seats[0]!.pool.at(-1)).toBe(taken);
    expect(next.seats.at(seat)!.pack).toEqual(rest);
  };
  passedTo(1);
  while (draft.passes < LIMITED.packSize) draft = pass(RULES, draft);
  passedTo(-1);
});

test('a pod stops waiting for a player who misses two picks in a row, until they return', () => {
  const missing = (draft: Draft) => pass(RULES, pick(draft, 1, 0));
  const once = missing(openDraft(RULES, [1, 2], seededRandom(1)));
  expect(awaited(once, [1, 2])).toEqual([1, 2]);
  const twice = missing(once);
  expect(awaited(twice, [1, 2])).toEqual([1]);
  expect(awaited(comeBack(twice, 2), [1, 2])).toEqual([1, 2]);
  expect(awaited(missing(pick(twice, 2, 0)), [1, 2])).toEqual([1, 2]);
  // With nobody else to keep waiting, the draft does not run away from them.
  expect(awaited(twice, [2])).toEqual([2]);
});

test('however players come and go, one absence costs the others two picks’ wait at most', () => {
  for (let seed = 0; seed < 20; seed++) {
    const random = seededRandom(seed);
    const players = [...Array(2 + (seed % 7)).keys()];
    // Player 0 never leaves. For each of the others who is gone, this counts the picks that waited for them.
    const waits = new Map<number, number>();
    let draft = openDraft(RULES, players, random);
    while (!isDrafted(draft)) {
      for (const player of players.slice(1)) if (random() < 0.15 && !waits.delete(player)) waits.set(player, 0);
      for (const player of players) if (!waits.has(player)) draft = pick(draft, player, 0);
      for (const player of awaited(draft, players)) waits.set(player, waits.get(player)! + 1);
      expect(Math.max(0, ...waits.values()), `seed ${seed}`).toBeLessThanOrEqual(2);
      draft = pass(RULES, draft);
    }
    expect(draft.seats.map(({ pool }) => pool.length)).toEqual(Array(LIMITED.podSize).fill(DRAFT_PICKS));
  }
});
