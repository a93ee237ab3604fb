ALTER TYPE "public"."reward_withheld" RENAME VALUE 'any-deck' TO 'no-rewards';--> statement-breakpoint
-- A grant names who paid it.
ALTER TABLE "ledger" ADD COLUMN "source" text;--> statement-breakpoint
UPDATE ledger SET source = CASE split_part(request_id, ' ', 1)
  WHEN 'campaign' THEN 'campaign' WHEN 'prize' THEN 'event' WHEN 'run' THEN 'run' WHEN 'season' THEN 'season'
  WHEN 'starter' THEN 'starter' ELSE 'host' END
WHERE kind = 'grant';--> statement-breakpoint
ALTER TABLE "ledger" ADD CONSTRAINT "ledger_grants_have_sources" CHECK (("ledger"."kind" = 'grant') = ("ledger"."source" is not null));--> statement-breakpoint
-- Games of events, the campaign and runs have modes of their own, and leave the tallies that they were counted in.
ALTER TABLE "seats" ALTER COLUMN "mode" SET DATA TYPE text;--> statement-breakpoint
DROP TYPE "public"."game_mode";--> statement-breakpoint
UPDATE seats SET mode = source FROM games WHERE games.id = game_id AND source IN ('event', 'campaign', 'run');--> statement-breakpoint
INSERT INTO player_tallies (account_id, deck_id, mode, seat, deck_name, wins, losses, draws)
SELECT old.account_id, old.deck_id, seats.mode, old.seat, old.deck_name,
  count(*) FILTER (WHERE outcome = 'win'), count(*) FILTER (WHERE outcome = 'loss'), count(*) FILTER (WHERE outcome = 'draw')
FROM seats JOIN player_tallies AS old ON (old.account_id, old.seat) = (seats.account_id, seats.seat)
  AND old.deck_id IS NOT DISTINCT FROM seats.deck_id AND old.mode = CASE seats.mode WHEN 'event' THEN 'challenge' ELSE 'bot' END
WHERE seats.mode IN ('event', 'campaign', 'run') AND outcome <> 'aborted'
GROUP BY old.account_id, old.deck_id, seats.mode, old.seat, old.deck_name;--> statement-breakpoint
UPDATE player_tallies AS old SET wins = old.wins - moved.wins, losses = old.losses - moved.losses, draws = old.draws - moved.draws
FROM (SELECT account_id, deck_id, seat, CASE mode WHEN 'event' THEN 'challenge' ELSE 'bot' END AS mode,
    sum(wins) AS wins, sum(losses) AS losses, sum(draws) AS draws
  FROM player_tallies WHERE mode IN ('event', 'campaign', 'run') GROUP BY 1, 2, 3, 4) AS moved
WHERE (old.account_id, old.seat, old.mode) = (moved.account_id, moved.seat, moved.mode) AND old.deck_id IS NOT DISTINCT FROM moved.deck_id;--> statement-breakpoint
DELETE FROM player_tallies WHERE wins + losses + draws = 0;--> statement-breakpoint
-- Achievements come with the deed. These were earned, and no page had asked for them yet.
WITH played AS (
  SELECT account_id, game_id, mode, format, pace, outcome = 'win' AS won FROM seats JOIN games ON games.id = game_id
  WHERE outcome <> 'aborted' AND EXISTS (
    SELECT FROM moves WHERE moves.game_id = games.id AND author = seats.seat AND command ->> 'type' IN ('play', 'attack', 'use'))
), finishers AS (
  SELECT event_id, account_id FROM event_entries WHERE status = 'in' AND place IS NOT NULL
), earned (account_id, achievement) AS (
  SELECT account_id, 'first-win' FROM played WHERE won
  UNION SELECT account_id, 'fifty-games' FROM played GROUP BY 1 HAVING count(*) >= 50
  UNION SELECT account_id, 'beat-master' FROM played WHERE won AND mode = 'bot'
    AND EXISTS (SELECT FROM seats WHERE seats.game_id = played.game_id AND bot_level = 'master')
  UNION SELECT account_id, 'ranked-win' FROM played WHERE won AND mode = 'ranked'
  UNION SELECT account_id, 'classic-win' FROM played WHERE won AND format = 'classic'
  UNION SELECT account_id, 'days-game' FROM played WHERE pace = 'days'
  UNION SELECT account_id, 'silver-season' FROM season_scores WHERE points >= 80
  UNION SELECT account_id, 'first-chapter' FROM campaign_feats WHERE encounter = 'gale-witch'
  UNION SELECT account_id, 'campaign' FROM campaign_feats WHERE encounter = 'tide-mother'
  UNION SELECT account_id, 'five-goals' FROM campaign_feats WHERE feat = 'goal' GROUP BY 1 HAVING count(*) >= 5
  UNION SELECT account_id, 'full-run' FROM runs WHERE wins >= 7
  UNION SELECT account_id, 'daily-puzzle' FROM puzzle_days WHERE marks @> '"win"'
  UNION SELECT account_id, 'puzzler' FROM puzzle_first_tries WHERE solved GROUP BY 1 HAVING count(*) >= 25
  UNION SELECT account_id, 'first-pack' FROM ledger WHERE kind = 'opening'
  UNION SELECT account_id, 'crafter' FROM ledger WHERE kind = 'craft'
  UNION SELECT account_id, 'trader' FROM ledger WHERE kind = 'trade'
  UNION SELECT unnest(ARRAY[from_id, to_id]), 'friend' FROM friendships WHERE accepted
  UNION SELECT account_id, 'event-player' FROM finishers
  UNION SELECT organiser_id, 'organiser' FROM events JOIN finishers ON event_id = events.id GROUP BY events.id HAVING count(*) >= 4
)
INSERT INTO achievements (account_id, achievement)
SELECT account_id, achievement FROM earned JOIN accounts ON accounts.id = account_id WHERE accounts.status <> 'deleted'
ON CONFLICT DO NOTHING;
