import type { Caller } from '@/server/modules';
import { REGULAR, RIVAL } from './seed';

export type Reads = Record<
  'firstPage' | 'deepPage' | 'filteredPage' | 'opponentPage' | 'profile' | 'leaderboard' | 'matchups',
  () => Promise<void>
>;

const PAGE = 25;
const DEPTH = 0.9;

/** A read that comes back short would be quick for the wrong reason. */
function expectRows(rows: unknown[], count: number): void {
  if (rows.length !== count) throw new Error(`A read gave ${rows.length} rows instead of ${count}.`);
}

/** The reads that are timed: the procedures that the pages call, about the site's busiest player. */
export async function readsOn(api: Caller): Promise<Reads> {
  const player = REGULAR;
  const { overall, decks } = await api.statistics.record({ player });
  let cursor: string | null = null;
  for (let passed = 0; passed < DEPTH * (overall.wins + overall.losses); passed += 200) {
    ({ nextCursor: cursor } = await api.history.list({ player, cursor, limit: 200 }));
  }
  const page = (query: Parameters<Caller['history']['list']>[0]) => async () =>
    expectRows((await api.history.list({ player, ...query })).games, PAGE);

  return {
    firstPage: page({}),
    deepPage: page({ cursor }),
    filteredPage: page({ result: 'loss', mode: 'ranked', deckId: decks[0]?.id ?? undefined }),
    opponentPage: page({ opponent: RIVAL }),
    async profile() {
      expectRows((await api.player.profile({ name: player })).trail, 200);
      expectRows((await api.statistics.record({ player })).decks, 3);
    },
    leaderboard: async () => expectRows(await api.player.leaderboard(), 100),
    async matchups() {
      const { source, scores } = await api.statistics.matchups();
      expectRows(source === 'players' ? scores : [], 10);
    },
  };
}
