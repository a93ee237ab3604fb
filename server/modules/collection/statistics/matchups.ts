// Which decks beat which, and the record of each list.
import { and, eq, inArray } from 'drizzle-orm';
import { CURRENT_RULESET, type Recipe } from '@/engine';
import { BOTS_TABLE, type Rate, rate } from '@/engine/appraisal';
import { BUILT_IN_DECKS } from '@/engine/collection';
import type { Queries } from '@/server/platform/db';
import { listTallies, matchupTallies } from './tables';
import { gamesIn, total, winRate } from './tally';

const { version, archetypes } = CURRENT_RULESET;

/** The games that the players' table needs, which is 20 for each pair, and that one match-up or one list needs. */
const ENOUGH = { table: 900, matchup: 10, list: 30 };

type Source = 'players' | 'bots';

export interface Matchups {
  source: Source;
  decks: string[];
  /** The row's share of the points against the column. A deck's against itself is a half, and one of too few games is null. */
  scores: (number | null)[][];
  /** The games behind each score. */
  samples: number[][];
  /** How many games players have played between two different archetypes, and how many their table needs. */
  playersGames: number;
  needed: number;
}

function botsRate({ id }: Recipe, against?: number): Rate | null {
  const points =
    BOTS_TABLE.decks[id]?.points.filter((each, at): each is number => each !== null && at === (against ?? at)) ?? [];
  return rate(
    points.reduce((sum, each) => sum + each, 0),
    points.length * BOTS_TABLE.games,
  );
}

export async function matchups(db: Queries): Promise<Matchups> {
  const rows = await db.select().from(matchupTallies).where(eq(matchupTallies.rulesVersion, version));
  const playersGames = gamesIn(total(rows)) / 2;
  const source = playersGames >= ENOUGH.table ? 'players' : 'bots';
  const rates = archetypes.map((own) =>
    archetypes.map((other, at) =>
      source === 'bots'
        ? botsRate(own, at)
        : winRate(total(rows.filter(({ deck, against }) => deck === own.id && against === other.id))),
    ),
  );
  const shown = (found: Rate | null): number | null => (found && found.sample >= ENOUGH.matchup ? found.value : null);
  return {
    source,
    decks: archetypes.map(({ name }) => name),
    scores: rates.map((row, own) => row.map((found, at) => (at === own ? 0.5 : shown(found)))),
    samples: rates.map((row) => row.map((found) => found?.sample ?? 0)),
    playersGames,
    needed: ENOUGH.table,
  };
}

export interface DeckRecord extends Rate {
  source: Source;
}

/** Gives a way to look up the record of these lists. A built-in one has the bots' until players have played it enough. */
export async function deckRecords(db: Queries, codes: string[]): Promise<(code: string) => DeckRecord | null> {
  const rows = await db
    .select()
    .from(listTallies)
    .where(and(eq(listTallies.rulesVersion, version), inArray(listTallies.code, codes)));
  return (code) => {
    const [recipe, players] = [BUILT_IN_DECKS.get(code), winRate(total(rows.filter((row) => row.code === code)))];
    const bots = recipe && (players?.sample ?? 0) < ENOUGH.list && botsRate(recipe);
    return bots ? { ...bots, source: 'bots' } : players && { ...players, source: 'players' };
  };
}
