import { eq } from 'drizzle-orm';
import { afterEach, expect, test, vi } from 'vitest';
import { apply, type Command, stateFromView } from '@/engine';
import { LONGEST_ANSWER, solve, startOf, wins } from '@/engine/puzzles';
import { deleteAccount } from '@/server/modules/account';
import { describeOnPostgres, describeSite } from '@/server/testing';
import { puzzleWith, STOCK } from './stock';
import { puzzleDays, puzzleFirstTries, puzzleRatings, puzzleSolvers } from './tables';

const END: Command = { type: 'end' };
const right = (id: string) => ({ id, commands: solve(startOf(puzzleWith(id))) });
const wrong = (id: string) => ({ id, commands: [END] });
const setDate = (time: string) => vi.setSystemTime(new Date(time));

afterEach(() => void vi.useRealTimers());

test('every puzzle of the stock can be won, and none by a bare end', () => {
  expect(new Set(STOCK.map(({ id }) => id)).size).toBe(STOCK.length);
  const faulty = STOCK.filter((puzzle) => {
    const start = startOf(puzzle);
    return !wins(start, solve(start)) || wins(start, [END]);
  });
  expect(faulty).toEqual([]);
});

describeSite('puzzles', (site) => {
  test('a puzzle of older rules is not dealt, and can still be solved at its address', async () => {
    const id = '000e92e4e6';
    expect(STOCK.map((puzzle) => puzzle.id)).not.toContain(id);
    expect((await site.visitor.puzzle.get({ id })).view.rulesVersion).toBe(2);
    expect(wins(startOf(puzzleWith(id)), right(id).commands)).toBe(true);
  });

  test('a visitor solves the daily puzzle from its view alone', async () => {
    const daily = await site.visitor.puzzle.daily();
    expect(Object.keys(daily).sort()).toEqual(['id', 'legal', 'nextInMs', 'number', 'oldestOpen', 'record', 'view']);
    const { id, view, legal } = daily;
    const commands = solve(stateFromView(view));
    expect(legal).toContainEqual(commands[0]);
    expect(await site.visitor.puzzle.solve({ id, commands })).toMatchObject({ solved: true, standing: null });
    for (const line of [[], [END], commands.slice(0, -1), [END, END, ...commands], [{ type: 'draw' } as const]]) {
      expect(await site.visitor.puzzle.solve({ id, commands: line })).toMatchObject({ solved: false });
    }
  });

  test('bad input is refused, and costs no try', async () => {
    const { api } = await site.player();
    const { id } = await api.puzzle.next();
    const tooLong = Array<Command>(LONGEST_ANSWER + 1).fill(END);
    await expect(api.puzzle.solve({ id, commands: tooLong })).rejects.toThrow(`at most ${LONGEST_ANSWER} commands`);
    await expect(api.puzzle.solve({ id, commands: [{ type: 'concede' } as never] })).rejects.toThrow('not a command');
    await expect(api.puzzle.solve(wrong('unknown'))).rejects.toThrow('no such puzzle');
    await expect(api.puzzle.hint(wrong(id))).rejects.toThrow('leave the turn open');
    expect((await api.puzzle.get({ id })).standing).toMatchObject({ atStake: true, firstTry: null });
  });

  test('the stream deals one puzzle until it is tried, and rates only that first try', async () => {
    const { api } = await site.player();
    const { id } = await api.puzzle.next();
    expect(await api.puzzle.next()).toEqual({ id });
    const before = (await site.visitor.puzzle.solve(wrong(id))).rating;
    const won = await api.puzzle.solve(right(id));
    const change = won.standing!.firstTry!.change!;
    expect(change).toBeGreaterThan(0);
    expect(won.standing).toMatchObject({ rating: 1200 + change, atStake: false });
    expect(won.rating).toBeLessThan(before);
    expect(await api.puzzle.solve(right(id))).toEqual(won);
    expect(await api.puzzle.solve(wrong(id))).toEqual({ ...won, solved: false });
    expect((await api.puzzle.next()).id).not.toBe(id);
  });

  test.each(['solve', 'hint', 'solution'] as const)('a win after a first %s wins nothing back', async (first) => {
    const { api } = await site.player();
    const { id } = await api.puzzle.next();
    const { standing } = await api.puzzle[first](first === 'solution' ? { id } : { id, commands: [] });
    expect(standing!.rating).toBeLessThan(1200);
    expect(await api.puzzle.solve(right(id))).toMatchObject({ solved: true, standing });
  });

  test('a puzzle that was not dealt is unrated, and the stream goes on when all have been tried', async () => {
    const { id: accountId, api } = await site.player();
    const [first, ...rest] = STOCK;
    expect((await api.puzzle.solve(right(first!.id))).standing).toMatchObject({ rating: 1200 });
    await site.db.insert(puzzleFirstTries).values(rest.map(({ id }) => ({ accountId, puzzleId: id, solved: false })));
    const { id } = await api.puzzle.next();
    expect((await api.puzzle.solve(right(id))).standing).toMatchObject({ rating: 1200 });
  });

  test('hints lead to a win, and say when it has been thrown away', async () => {
    setDate('2027-03-01T12:00Z');
    const { id, view, legal } = await site.visitor.puzzle.daily();
    const start = stateFromView(view);
    const commands: Command[] = [];
    while (!wins(start, commands)) commands.push((await site.visitor.puzzle.hint({ id, commands })).command!);
    expect((await site.visitor.puzzle.solution({ id })).commands).toEqual(commands);
    const blunder = legal.find((command) => {
      const outcome = apply(start, command);
      return command.type !== 'end' && outcome.ok && !outcome.state.result && solve(outcome.state).length === 0;
    })!;
    expect(await site.visitor.puzzle.hint({ id, commands: [blunder] })).toMatchObject({ command: null });
  });

  test('a visitor’s days join an account’s, except those that it has closed or that have not come', async () => {
    const { api } = await site.player();
    setDate('2027-03-01T12:00Z');
    const { id, number } = await api.puzzle.daily();
    await api.puzzle.solution({ id });
    setDate('2027-03-04T12:00Z');
    await api.puzzle.solve(wrong((await api.puzzle.daily()).id));
    const days = Object.fromEntries(
      [0, 1, 2, 3, 4].map((later) => [number + later, ['hint' as const, 'win' as const]]),
    );
    for (let tries = 0; tries < 2; tries++) await api.puzzle.claim({ days });
    expect((await api.puzzle.daily()).record).toEqual({ marks: ['hint', 'win'], streak: 3 });
    setDate('2027-03-05T12:00Z');
    expect(await api.puzzle.daily()).toMatchObject({ oldestOpen: number + 4, record: { marks: [], streak: 3 } });
    expect(await site.visitor.puzzle.solve(right(id))).toMatchObject({ solved: true, day: null });
  });

  test('a streak grows by the day, allows an hour past midnight, and ends at a look at the solution', async () => {
    const { api } = await site.player();
    setDate('2027-03-01T12:00Z');
    const first = await api.puzzle.daily();
    await api.puzzle.solve(wrong(first.id));
    await api.puzzle.hint({ id: first.id, commands: [] });
    await api.puzzle.solve(right(first.id));
    await api.puzzle.solve(right(first.id));
    expect((await api.puzzle.daily()).record).toEqual({ marks: ['miss', 'hint', 'win'], streak: 1 });

    setDate('2027-03-02T23:59Z');
    const second = await api.puzzle.daily();
    expect(second).toMatchObject({ number: first.number + 1, nextInMs: 60_000, record: { marks: [], streak: 1 } });
    setDate('2027-03-03T00:30Z');
    expect(await api.puzzle.solve(right(second.id))).toMatchObject({ day: second.number });
    const third = await api.puzzle.daily();
    expect(third).toMatchObject({ number: second.number + 1, oldestOpen: second.number });
    expect(third.record).toEqual({ marks: [], streak: 2 });
    await api.puzzle.solution({ id: third.id });
    await api.puzzle.solve(right(third.id));
    expect((await api.puzzle.daily()).record).toEqual({ marks: ['shown'], streak: 0 });

    setDate('2027-03-04T12:00Z');
    const missed = await api.puzzle.daily();
    setDate('2027-03-05T01:30Z');
    expect((await api.puzzle.solve(right(missed.id))).standing).toMatchObject({ daily: null });
  });

  test('the export holds what is stored, and deletion erases it', async () => {
    const player = await site.player();
    const daily = await player.api.puzzle.daily();
    await player.api.puzzle.solve(right(daily.id));
    const { id } = await player.api.puzzle.next();
    const { standing } = await player.api.puzzle.solve(wrong(id));
    expect((await player.api.account.export()).puzzles).toEqual({
      rating: standing!.rating,
      dealt: null,
      daily: { [daily.number]: ['win'] },
      firstTries: expect.arrayContaining([
        { id, ...standing!.firstTry },
        { id: daily.id, solved: true, change: null },
      ]),
    });
    await deleteAccount(site.services, player.id);
    await expect(player.api.puzzle.solve(right(id))).rejects.toThrow('no longer here');
    for (const table of [puzzleDays, puzzleFirstTries, puzzleSolvers]) {
      expect(await site.db.$count(table, eq(table.accountId, player.id))).toBe(0);
    }
  });
});

describeOnPostgres('puzzles at once', (site) => {
  test('tabs on two servers are dealt one puzzle, and their answers are rated once', async () => {
    const player = await site.player();
    const other = player.on(await site.anotherServer());
    const tabs = [player.api, other, player.api, other];
    const dealt = await Promise.all(tabs.map((tab) => tab.puzzle.next()));
    expect(new Set(dealt.map(({ id }) => id)).size).toBe(1);
    const answers = await Promise.all(tabs.map((tab) => tab.puzzle.solve(right(dealt[0]!.id))));
    for (const { standing } of answers) expect(standing!.rating).toBe(1200 + standing!.firstTry!.change!);
    expect(await site.db.$count(puzzleRatings)).toBe(1);
  });
});
