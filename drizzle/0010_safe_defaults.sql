CREATE TABLE "event_invitations" (
	"event_id" text NOT NULL,
	"account_id" uuid NOT NULL,
	"accepted" boolean,
	"at" timestamp (3) with time zone DEFAULT now() NOT NULL,
	CONSTRAINT "event_invitations_event_id_account_id_pk" PRIMARY KEY("event_id","account_id")
);
--> statement-breakpoint
CREATE TABLE "event_passes" (
	"code" text PRIMARY KEY NOT NULL,
	"event_id" text NOT NULL,
	"issuer_id" uuid NOT NULL,
	"invite_hash" text NOT NULL,
	"uses" integer DEFAULT 0 NOT NULL,
	"expires_at" timestamp (3) with time zone NOT NULL
);
--> statement-breakpoint
CREATE TABLE "season_games" (
	"account_id" uuid NOT NULL,
	"game_id" text NOT NULL,
	"season" text NOT NULL,
	"opponent_id" uuid NOT NULL,
	"change" integer NOT NULL,
	"capped" boolean NOT NULL,
	"points" integer,
	CONSTRAINT "season_games_account_id_game_id_pk" PRIMARY KEY("account_id","game_id")
);
--> statement-breakpoint
CREATE TABLE "backup_schedule" (
	"singleton" boolean PRIMARY KEY DEFAULT true NOT NULL,
	"series" text DEFAULT left(gen_random_uuid()::text, 8) NOT NULL,
	"tried_at" timestamp with time zone DEFAULT now() NOT NULL,
	"made_at" timestamp with time zone,
	"file" text,
	CONSTRAINT "backup_schedule_one_row" CHECK ("backup_schedule"."singleton")
);
--> statement-breakpoint
ALTER TABLE "event_entries" ALTER COLUMN "agreed" SET DEFAULT true;--> statement-breakpoint
ALTER TABLE "accounts" ADD COLUMN "former_name_keys" text[] DEFAULT '{}' NOT NULL;--> statement-breakpoint
ALTER TABLE "achievements" ADD COLUMN "game_id" text;--> statement-breakpoint
ALTER TABLE "event_entries" ADD COLUMN "banned" boolean DEFAULT false NOT NULL;--> statement-breakpoint
ALTER TABLE "events" ADD COLUMN "set_author_id" uuid;--> statement-breakpoint
ALTER TABLE "events" ADD COLUMN "prizes" jsonb;--> statement-breakpoint
ALTER TABLE "house_rules" ADD COLUMN "members_only" boolean DEFAULT false NOT NULL;--> statement-breakpoint
ALTER TABLE "push_queue" ADD COLUMN "tries" integer DEFAULT 0 NOT NULL;--> statement-breakpoint
ALTER TABLE "push_queue" ADD COLUMN "due_at" timestamp with time zone DEFAULT now() NOT NULL;--> statement-breakpoint
ALTER TABLE "push_queue" ADD COLUMN "expires_at" timestamp with time zone DEFAULT now() + interval '7 days' NOT NULL;--> statement-breakpoint
ALTER TABLE "push_subscriptions" ADD COLUMN "origin" text;--> statement-breakpoint
ALTER TABLE "made_cards" ADD COLUMN "version" integer DEFAULT 1 NOT NULL;--> statement-breakpoint
ALTER TABLE "event_invitations" ADD CONSTRAINT "event_invitations_event_id_events_id_fk" FOREIGN KEY ("event_id") REFERENCES "public"."events"("id") ON DELETE no action ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "event_invitations" ADD CONSTRAINT "event_invitations_account_id_accounts_id_fk" FOREIGN KEY ("account_id") REFERENCES "public"."accounts"("id") ON DELETE no action ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "event_passes" ADD CONSTRAINT "event_passes_event_id_events_id_fk" FOREIGN KEY ("event_id") REFERENCES "public"."events"("id") ON DELETE no action ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "event_passes" ADD CONSTRAINT "event_passes_issuer_id_accounts_id_fk" FOREIGN KEY ("issuer_id") REFERENCES "public"."accounts"("id") ON DELETE no action ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "season_games" ADD CONSTRAINT "season_games_account_id_accounts_id_fk" FOREIGN KEY ("account_id") REFERENCES "public"."accounts"("id") ON DELETE no action ON UPDATE no action;--> statement-breakpoint
CREATE INDEX "event_invitations_by_account" ON "event_invitations" USING btree ("account_id");--> statement-breakpoint
CREATE INDEX "event_passes_by_event" ON "event_passes" USING btree ("event_id");--> statement-breakpoint
CREATE INDEX "season_games_by_opponent" ON "season_games" USING btree ("account_id","opponent_id","season");--> statement-breakpoint
ALTER TABLE "events" ADD CONSTRAINT "events_set_author_id_accounts_id_fk" FOREIGN KEY ("set_author_id") REFERENCES "public"."accounts"("id") ON DELETE no action ON UPDATE no action;--> statement-breakpoint
CREATE INDEX "accounts_by_former_name" ON "accounts" USING gin ("former_name_keys");--> statement-breakpoint
-- Events: whoever an organiser entered in an event that has not begun is now only invited.
INSERT INTO event_invitations (event_id, account_id)
SELECT event_id, account_id FROM event_entries JOIN events ON events.id = event_id
WHERE stage = 'open' AND status = 'in' AND NOT agreed;--> statement-breakpoint
UPDATE event_entries SET status = 'left' FROM events
WHERE events.id = event_id AND stage = 'open' AND status = 'in' AND NOT agreed;--> statement-breakpoint
UPDATE events SET prizes = act -> 'packs' FROM event_log WHERE event_id = events.id AND act ->> 'kind' = 'prizes';--> statement-breakpoint
-- Banned and dropped players lose their places, and the others move up.
UPDATE event_entries SET banned = true FROM accounts WHERE accounts.id = account_id AND accounts.status = 'banned';--> statement-breakpoint
UPDATE event_entries SET place = NULL WHERE banned OR status = 'removed';--> statement-breakpoint
UPDATE event_entries AS entry SET place = ranked.place
FROM (SELECT event_id, player, row_number() OVER (PARTITION BY event_id ORDER BY place) AS place
  FROM event_entries WHERE place IS NOT NULL) AS ranked
WHERE (entry.event_id, entry.player) = (ranked.event_id, ranked.player) AND entry.place <> ranked.place;--> statement-breakpoint
-- A set's author is known from any of its cards that is still in the workshop. Otherwise it is taken to be the organiser.
UPDATE events SET set_author_id = coalesce(
  (SELECT author_id FROM jsonb_array_elements("set" -> 'cards') AS each JOIN made_cards ON made_cards.id = each ->> 'id' LIMIT 1),
  organiser_id)
WHERE "set" IS NOT NULL;--> statement-breakpoint
-- Cards that a moderator has removed leave the events that have not begun, and lose their words in the others.
UPDATE event_entries SET deck = (
  SELECT coalesce(jsonb_agg(copy ORDER BY at), '[]') FROM jsonb_array_elements(deck) WITH ORDINALITY AS copies (copy, at)
  WHERE copy ->> 'card' NOT IN (SELECT id FROM made_cards WHERE removed))
FROM events WHERE events.id = event_id AND stage = 'open' AND "set" IS NOT NULL;--> statement-breakpoint
UPDATE events SET "set" = (
  SELECT jsonb_set("set", '{cards}', jsonb_agg(
    CASE WHEN removed THEN spec || '{"name": "Removed card", "flavour": ""}' ELSE spec END ORDER BY at))
  FROM jsonb_array_elements("set" -> 'cards') WITH ORDINALITY AS specs (spec, at)
  LEFT JOIN made_cards ON made_cards.id = spec ->> 'id'
  WHERE stage <> 'open' OR removed IS NOT TRUE)
WHERE "set" IS NOT NULL;--> statement-breakpoint
-- What events still held of accounts that were deleted.
UPDATE events SET set_author_id = NULL, "set" = jsonb_build_object('name', 'A set', 'cards', (
  SELECT jsonb_agg(spec || jsonb_build_object('name', 'Made card ' || at, 'flavour', '') ORDER BY at)
  FROM jsonb_array_elements("set" -> 'cards') WITH ORDINALITY AS specs (spec, at)))
WHERE "set" IS NOT NULL AND set_author_id IN (SELECT id FROM accounts WHERE status = 'deleted');--> statement-breakpoint
UPDATE events SET name = 'An event' WHERE organiser_id IN (SELECT id FROM accounts WHERE status = 'deleted');--> statement-breakpoint
UPDATE notices SET notice = notice || '{"name": "An event"}' FROM events
WHERE events.id = notice ->> 'eventId' AND events.name = 'An event';--> statement-breakpoint
UPDATE event_entries SET pool = '[]', ready = true WHERE account_id IN (SELECT id FROM accounts WHERE status = 'deleted');--> statement-breakpoint
-- Points already won count towards the limit for one opponent, and a moderator can still take them back.
INSERT INTO "season_games" ("account_id", "game_id", "season", "opponent_id", "change", "capped")
SELECT seats.account_id, game_id, season, opponent_id, least(rating_change, 10), false
FROM seats JOIN season_scores ON season_scores.account_id = seats.account_id
  AND season = to_char(ended_at AT TIME ZONE 'UTC', 'YYYY-MM')
WHERE rating_pool = 'live' AND rating_change > 0;--> statement-breakpoint
-- A player whom the staff have renamed can sign in under the name that they knew.
UPDATE accounts SET former_name_keys = renames.keys
FROM (SELECT subject_id, array_agg(DISTINCT lower(trim(normalize(detail, NFKC)))) AS keys
  FROM staff_acts WHERE kind = 'rename' AND detail IS NOT NULL GROUP BY subject_id) AS renames
WHERE accounts.id = renames.subject_id AND accounts.status <> 'deleted';
