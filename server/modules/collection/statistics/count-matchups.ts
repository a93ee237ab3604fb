// Games are added up as they end, so reading the match-ups costs the same however many there have been.
import { sql } from 'drizzle-orm';
import { CURRENT_RULESET } from '@/engine';
import { BUILT_IN_DECKS, deckCode, isRatedFormat, nearestArchetype } from '@/engine/collection';
import { isUncontested, type LateEnding, type SeatOutcome } from '@/server/modules/game';
import { asJson } from '@/server/platform/db';
import { ADD, TALLY } from './sql';

const { version } = CURRENT_RULESET;

/** Past this many games between two players, they could write the table by themselves. */
const MEETINGS_A_DAY = 3;

interface CountedSeat {
  version: number;
  code: string;
  deck: string | null;
  against: string | null;
  outcome: SeatOutcome;
}

/**
 * Counts the queues' games and rated challenges. An event's games never count, since its decks may be secret, and nor
 * does a game with a private player. A list against itself says nothing of it.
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
    if (lists[0]?.code === lists[1]?.code) return null;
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
      where code = any(${sql.param([...BUILT_IN_DECKS.keys()])}::text[]) or code in (select code from published_decks) group by 1, 2
      on conflict (rules_version, code) do update set ${ADD}`);
  },
};
