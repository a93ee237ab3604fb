// Which decks beat which. Games are added up as they end, so reading costs the same however many there have been.
import { and, eq, inArray, sql } from 'drizzle-orm';
import { CURRENT_RULESET, type Recipe } from '@/engine';
import { BOTS_TABLE, type Rate, rate } from '@/engine/appraisal';
import { recipesOf } from '@/engine/bot/decks';
import { deckCode, isRatedFormat, nearestArchetype } from '@/engine/collection';
import { isUncontested, type LateEnding, type SeatOutcome } from '@/server/modules/game';
import { asJson, type Queries } from '@/server/platform/db';
import { ADD, TALLY } from './sql';
import { listTallies, matchupTallies } from './tables';
import { gamesIn, total, winRate } from './tally';

const { version, archetypes } = CURRENT_RULESET;

/** The games that the players' table needs, which is 20 for each pair, and that one match-up or one list needs. */
const ENOUGH = { table: 900, matchup: 10, list: 30 };

/** Past this many games between two players, they could write the table by themselves. */
const MEETINGS_A_DAY = 3;

const BUILT_IN = new Map(recipesOf(CURRENT_RULESET).map((recipe) => [deckCode(recipe.cards), recipe]));

interface CountedSeat {
  version: number;
  code: string;
  deck: string | null;
  against: string | null;
  outcome: SeatOutcome;
}

/**
 * Counts the queues' games and rated challenges. An event's games never count, since its decks may be secret, and nor
 * does a game with a private player.
 */
export const countMatchups: LateEnding<CountedSeat[]> = {
  name: 'matchups',
  note(game) {
    const { terms, rulesVersion, seats, state, result } = game;
    const inEarnest =
      terms.source === 'queue' || (terms.source === 'challenge' && terms.ratingPool && terms.ratingPool !== 'bots');
    if (
      !inEarnest ||
      !isRatedFormat(terms.format) ||
      rulesVersion !== version ||
      result.reason === 'aborted' ||
      isUncontested(game)
    )
      return null;
    const lists = seats.map(({ cards, outcome }, seat) => {
      const sorcerer = state.players[seat]?.sorcerer;
      return {
        outcome,
        code: deckCode(cards, sorcerer),
        deck: (sorcerer && nearestArchetype(cards, sorcerer)?.id) ?? null,
      };
    });
    return lists.map((list, seat) => ({ ...list, version, against: lists[1 - seat]?.deck ?? null }));
  },
  async apply(tx, ended) {
    const rows = ended.flatMap(({ gameId, note }) => note.map((seat) => ({ ...seat, gameId })));
    await tx.execute(sql`with played as (
        select * from json_to_recordset(${asJson(rows)})
          as played("gameId" text, version integer, code text, deck text, against text, outcome text)
        where not exists (select from seats join accounts on id = account_id where game_id = "gameId" and private_history)
          and not exists (select from seats as own join seats as earlier using (account_id, opponent_id)
            where own.game_id = "gameId" and own.seat = 0
              and earlier.ended_at < own.ended_at and earlier.ended_at > own.ended_at - interval '1 day'
            offset ${MEETINGS_A_DAY - 1})
      ), by_archetype as (
        insert into matchup_tallies as stored (rules_version, deck, against, wins, losses, draws)
        select version, deck, against, ${TALLY} from played where deck <> against group by 1, 2, 3
        on conflict (rules_version, deck, against) do update set ${ADD}
      )
      insert into list_tallies as stored (rules_version, code, wins, losses, draws)
      select version, code, ${TALLY} from played
      where code = any(${sql.param([...BUILT_IN.keys()])}::text[]) or code in (select code from published_decks) group by 1, 2
      on conflict (rules_version, code) do update set ${ADD}`);
  },
};

type Source = 'players' | 'bots';

export interface Matchups {
  source: Source;
  decks: string[];
  /** The row's share of the points against the column. A deck's against itself is a half, and one of too few games is null. */
  scores: (number | null)[][];
  /** The games behind each score. */
  samples: number[][];
  /** How many games the players have played, and how many their table needs. */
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
    const [recipe, players] = [BUILT_IN.get(code), winRate(total(rows.filter((row) => row.code === code)))];
    const bots = recipe && (players?.sample ?? 0) < ENOUGH.list && botsRate(recipe);
    return bots ? { ...bots, source: 'bots' } : players && { ...players, source: 'players' };
  };
}
