import { eq } from 'drizzle-orm';
import type { CardId, Ruleset, Seat } from '@/engine';
import { type Rate, rate } from '@/engine/appraisal';
import type { Mode } from '@/server/modules/game';
import type { Queries } from '@/server/platform/db';
import { cardTallies, playerTallies, rankedTallies } from './tables';
import { gamesIn, type Tally, total, winRate } from './tally';

export interface WinRecord extends Tally {
  winRate: Rate | null;
}

export interface PlayerRecord {
  overall: WinRecord;
  /** In each list, the most played comes first. */
  decks: (WinRecord & { id: string | null; name: string })[];
  modes: (WinRecord & { mode: Mode })[];
  seats: (WinRecord & { seat: Seat })[];
}

function standing(tallies: Tally[]): WinRecord {
  const tally = total(tallies);
  return { ...tally, winRate: winRate(tally) };
}

export async function recordOf(db: Queries, accountId: string): Promise<PlayerRecord> {
  const rows = await db
    .select()
    .from(playerTallies)
    .where(eq(playerTallies.accountId, accountId))
    .orderBy(playerTallies.seat, playerTallies.mode, playerTallies.deckId);
  type Row = (typeof rows)[number];

  function groupedBy<Label>(key: (row: Row) => unknown, label: (row: Row) => Label): (WinRecord & Label)[] {
    const groups = new Map<unknown, [Row, ...Row[]]>();
    for (const row of rows) groups.set(key(row), [row, ...(groups.get(key(row)) ?? [])]);
    return [...groups.values()]
      .map((group) => ({ ...label(group[0]), ...standing(group) }))
      .sort((a, b) => gamesIn(b) - gamesIn(a));
  }

  return {
    overall: standing(rows),
    // An event's deck and a run's have no id, and are told apart by name.
    decks: groupedBy(
      (row) => row.deckId ?? row.deckName,
      ({ deckId, deckName }) => ({ id: deckId, name: deckName }),
    ),
    modes: groupedBy(
      (row) => row.mode,
      ({ mode }) => ({ mode }),
    ),
    seats: groupedBy(
      (row) => row.seat,
      ({ seat }) => ({ seat }),
    ),
  };
}

export interface CardStatistics {
  games: number;
  firstSeat: Rate | null;
  /** The play rate is the share of decks that held the card, and the win rate is that of those decks. */
  cards: { card: CardId; playRate: Rate | null; winRate: Rate | null }[];
}

/** Every card's figures in ranked games under one version of the rules. */
export function cardStatistics(db: Queries, ruleset: Ruleset): Promise<CardStatistics> {
  // One snapshot, so that no card is seen in more decks than have been counted.
  return db.transaction(
    async (tx) => {
      const ranked = total(
        await tx.select().from(rankedTallies).where(eq(rankedTallies.rulesVersion, ruleset.version)),
      );
      const rows = await tx.select().from(cardTallies).where(eq(cardTallies.rulesVersion, ruleset.version));
      const games = gamesIn(ranked);
      const cards = ruleset.cards.map(({ id }) => {
        const tally = total(rows.filter(({ card }) => card === id));
        return { card: id, playRate: rate(gamesIn(tally), 2 * games), winRate: winRate(tally) };
      });
      return { games, firstSeat: winRate(ranked), cards };
    },
    { isolationLevel: 'repeatable read', accessMode: 'read only' },
  );
}
