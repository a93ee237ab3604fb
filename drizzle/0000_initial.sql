CREATE TYPE "public"."account_status" AS ENUM('active', 'banned', 'deleted');--> statement-breakpoint
CREATE TYPE "public"."challenge_status" AS ENUM('open', 'accepted', 'declined', 'withdrawn');--> statement-breakpoint
CREATE TYPE "public"."copy_origin" AS ENUM('starter', 'pack', 'craft');--> statement-breakpoint
CREATE TYPE "public"."ledger_kind" AS ENUM('welcome', 'grant', 'reward', 'purchase', 'opening', 'craft', 'dissolve', 'trade');--> statement-breakpoint
CREATE TYPE "public"."finish" AS ENUM('normal', 'foil', 'full-art', 'secret');--> statement-breakpoint
CREATE TYPE "public"."queue_mode" AS ENUM('ranked', 'casual');--> statement-breakpoint
CREATE TYPE "public"."game_mode" AS ENUM('ranked', 'casual', 'challenge', 'bot');--> statement-breakpoint
CREATE TYPE "public"."game_outcome" AS ENUM('win', 'loss', 'draw', 'aborted');--> statement-breakpoint
CREATE TYPE "public"."reward_withheld" AS ENUM('any-deck', 'too-short', 'same-opponent', 'daily-limit');--> statement-breakpoint
CREATE TYPE "public"."trade_status" AS ENUM('open', 'accepted', 'declined', 'countered', 'withdrawn', 'expired', 'void');--> statement-breakpoint
CREATE TABLE "accounts" (
	"id" uuid PRIMARY KEY DEFAULT gen_random_uuid() NOT NULL,
	"name" text NOT NULL,
	"name_key" text,
	"password_hash" text,
	"recovery_hash" text,
	"session_version" integer DEFAULT 1 NOT NULL,
	"status" "account_status" DEFAULT 'active' NOT NULL,
	"private_history" boolean DEFAULT false NOT NULL,
	"created_at" timestamp with time zone DEFAULT now() NOT NULL,
	CONSTRAINT "accounts_name_key" UNIQUE("name_key"),
	CONSTRAINT "accounts_named_until_deleted" CHECK (("accounts"."name_key" is null) = ("accounts"."status" = 'deleted'))
);
--> statement-breakpoint
CREATE TABLE "blocks" (
	"blocker_id" uuid NOT NULL,
	"blocked_id" uuid NOT NULL,
	CONSTRAINT "blocks_blocker_id_blocked_id_pk" PRIMARY KEY("blocker_id","blocked_id"),
	CONSTRAINT "blocks_not_oneself" CHECK ("blocks"."blocker_id" <> "blocks"."blocked_id")
);
--> statement-breakpoint
CREATE TABLE "challenges" (
	"id" text PRIMARY KEY NOT NULL,
	"challenger_id" uuid NOT NULL,
	"challenged_id" uuid,
	"listed" boolean NOT NULL,
	"deck_id" uuid NOT NULL,
	"clock" jsonb,
	"any_deck" boolean NOT NULL,
	"rematch_of" text,
	"challenger_seat" smallint,
	"status" "challenge_status" DEFAULT 'open' NOT NULL,
	"game_id" text,
	"expires_at" timestamp with time zone NOT NULL,
	CONSTRAINT "challenges_not_oneself" CHECK ("challenges"."challenger_id" <> "challenges"."challenged_id"),
	CONSTRAINT "challenges_game_once_accepted" CHECK (("challenges"."game_id" is not null) = ("challenges"."status" = 'accepted'))
);
--> statement-breakpoint
CREATE TABLE "copies" (
	"id" uuid PRIMARY KEY NOT NULL,
	"owner_id" uuid,
	"arrivals" integer DEFAULT 0 NOT NULL,
	"card" text NOT NULL,
	"finish" "finish" NOT NULL,
	"serial" integer NOT NULL,
	"origin" "copy_origin" NOT NULL,
	"bound" boolean NOT NULL,
	"opener_id" uuid NOT NULL,
	"opened_at" timestamp with time zone DEFAULT now() NOT NULL,
	CONSTRAINT "copies_serial" UNIQUE("card","finish","serial"),
	CONSTRAINT "copies_bound_stay" CHECK (not "copies"."bound" or "copies"."owner_id" is null or "copies"."owner_id" = "copies"."opener_id"),
	CONSTRAINT "copies_starters_stay" CHECK ("copies"."origin" <> 'starter' or ("copies"."bound" and "copies"."owner_id" is not null))
);
--> statement-breakpoint
CREATE TABLE "ledger" (
	"id" uuid PRIMARY KEY DEFAULT gen_random_uuid() NOT NULL,
	"account_id" uuid NOT NULL,
	"kind" "ledger_kind" NOT NULL,
	"request_id" text NOT NULL,
	"request" jsonb,
	"answer" jsonb,
	"gold" integer DEFAULT 0 NOT NULL,
	"dust" integer DEFAULT 0 NOT NULL,
	"bound_dust" integer DEFAULT 0 NOT NULL,
	"packs" integer DEFAULT 0 NOT NULL,
	"bound_packs" integer DEFAULT 0 NOT NULL,
	"created_at" timestamp with time zone DEFAULT now() NOT NULL,
	CONSTRAINT "ledger_request" UNIQUE("account_id","request_id")
);
--> statement-breakpoint
CREATE TABLE "ledger_copies" (
	"entry_id" uuid NOT NULL,
	"copy_id" uuid NOT NULL,
	"change" smallint NOT NULL,
	CONSTRAINT "ledger_copies_entry_id_copy_id_pk" PRIMARY KEY("entry_id","copy_id"),
	CONSTRAINT "ledger_copies_one" CHECK (abs("ledger_copies"."change") = 1)
);
--> statement-breakpoint
CREATE TABLE "print_runs" (
	"card" text NOT NULL,
	"finish" "finish" NOT NULL,
	"printed" integer NOT NULL,
	CONSTRAINT "print_runs_card_finish_pk" PRIMARY KEY("card","finish")
);
--> statement-breakpoint
CREATE TABLE "purses" (
	"account_id" uuid PRIMARY KEY NOT NULL,
	"gold" integer DEFAULT 0 NOT NULL,
	"dust" integer DEFAULT 0 NOT NULL,
	"bound_dust" integer DEFAULT 0 NOT NULL,
	"packs" integer DEFAULT 0 NOT NULL,
	"bound_packs" integer DEFAULT 0 NOT NULL,
	"packs_without_legendary" integer DEFAULT 0 NOT NULL,
	CONSTRAINT "purses_not_negative" CHECK (least("purses"."gold", "purses"."dust", "purses"."bound_dust", "purses"."packs", "purses"."bound_packs") >= 0)
);
--> statement-breakpoint
CREATE TABLE "rate_limits" (
	"key" varchar(255) PRIMARY KEY NOT NULL,
	"points" integer DEFAULT 0 NOT NULL,
	"expire" bigint
);
--> statement-breakpoint
CREATE TABLE "decks" (
	"id" uuid PRIMARY KEY DEFAULT gen_random_uuid() NOT NULL,
	"owner_id" uuid NOT NULL,
	"request_id" uuid DEFAULT gen_random_uuid() NOT NULL,
	"name" text NOT NULL,
	"cards" text[] NOT NULL,
	"version" integer DEFAULT 1 NOT NULL,
	"created_at" timestamp with time zone DEFAULT now() NOT NULL,
	CONSTRAINT "decks_request" UNIQUE("owner_id","request_id"),
	CONSTRAINT "decks_bounded" CHECK (cardinality("decks"."cards") <= 60 and char_length("decks"."name") between 1 and 40)
);
--> statement-breakpoint
CREATE TABLE "engagements" (
	"account_id" uuid PRIMARY KEY NOT NULL,
	"game_id" text,
	"mode" "queue_mode",
	"deck_id" uuid,
	"last_opponent_id" uuid,
	"had_socket" boolean DEFAULT false NOT NULL,
	"joined_at" bigint,
	"seen_at" bigint,
	CONSTRAINT "engagements_ticket_or_game" CHECK (num_nulls("engagements"."mode", "engagements"."deck_id", "engagements"."joined_at", "engagements"."seen_at")
        = case when "engagements"."game_id" is null then 0 else 4 end)
);
--> statement-breakpoint
CREATE TABLE "games" (
	"id" text PRIMARY KEY NOT NULL,
	"mode" "game_mode" NOT NULL,
	"any_deck" boolean DEFAULT false NOT NULL,
	"clock" jsonb,
	"setup" jsonb NOT NULL,
	"started_at" timestamp (3) with time zone DEFAULT now() NOT NULL,
	"ended_at" timestamp (3) with time zone,
	"winner" smallint,
	"reason" text,
	"turns" integer,
	"hash" text,
	CONSTRAINT "games_end_whole" CHECK (num_nulls("games"."ended_at", "games"."reason", "games"."turns", "games"."hash") in (0, 4))
);
--> statement-breakpoint
CREATE TABLE "live_games" (
	"game_id" text PRIMARY KEY NOT NULL,
	"turn" integer NOT NULL,
	"active" smallint NOT NULL,
	"deadline" bigint NOT NULL,
	"bank_ms_0" integer NOT NULL,
	"bank_ms_1" integer NOT NULL,
	"offer_seat" smallint,
	"offer_turn" integer,
	"offer_declined" boolean DEFAULT false NOT NULL
);
--> statement-breakpoint
CREATE TABLE "moves" (
	"game_id" text NOT NULL,
	"seq" integer NOT NULL,
	"author" smallint,
	"command" jsonb NOT NULL,
	"made_at" timestamp (3) with time zone DEFAULT now() NOT NULL,
	CONSTRAINT "moves_game_id_seq_pk" PRIMARY KEY("game_id","seq"),
	CONSTRAINT "moves_seq" CHECK ("moves"."seq" > 0)
);
--> statement-breakpoint
CREATE TABLE "seats" (
	"game_id" text NOT NULL,
	"seat" smallint NOT NULL,
	"account_id" uuid,
	"bot_level" text,
	"opponent_id" uuid,
	"deck_id" uuid,
	"deck_name" text NOT NULL,
	"deck_owned" boolean NOT NULL,
	"mode" "game_mode" NOT NULL,
	"ended_at" timestamp (3) with time zone,
	"outcome" "game_outcome",
	"rating" integer,
	"rating_change" integer,
	CONSTRAINT "seats_game_id_seat_pk" PRIMARY KEY("game_id","seat"),
	CONSTRAINT "seats_one_each" UNIQUE("game_id","account_id"),
	CONSTRAINT "seats_seat" CHECK ("seats"."seat" in (0, 1)),
	CONSTRAINT "seats_person_or_bot" CHECK (num_nulls("seats"."account_id", "seats"."bot_level") = 1)
);
--> statement-breakpoint
CREATE TABLE "presences" (
	"server_id" uuid NOT NULL,
	"account_id" uuid NOT NULL,
	CONSTRAINT "presences_account_id_server_id_pk" PRIMARY KEY("account_id","server_id")
);
--> statement-breakpoint
CREATE TABLE "servers" (
	"id" uuid PRIMARY KEY NOT NULL,
	"seen_at" timestamp with time zone DEFAULT now() NOT NULL
);
--> statement-breakpoint
CREATE TABLE "ratings" (
	"account_id" uuid PRIMARY KEY NOT NULL,
	"mu" double precision NOT NULL,
	"sigma" double precision NOT NULL,
	"rating" integer NOT NULL,
	"provisional" boolean NOT NULL,
	"games" integer NOT NULL
);
--> statement-breakpoint
CREATE TABLE "game_rewards" (
	"account_id" uuid NOT NULL,
	"game_id" text NOT NULL,
	"opponent_id" uuid,
	"day" date NOT NULL,
	"won" boolean NOT NULL,
	"withheld" "reward_withheld",
	"lines" jsonb NOT NULL,
	CONSTRAINT "game_rewards_account_id_game_id_pk" PRIMARY KEY("account_id","game_id")
);
--> statement-breakpoint
CREATE TABLE "quest_progress" (
	"account_id" uuid NOT NULL,
	"day" date NOT NULL,
	"quest" text NOT NULL,
	"progress" integer NOT NULL,
	CONSTRAINT "quest_progress_account_id_day_quest_pk" PRIMARY KEY("account_id","day","quest")
);
--> statement-breakpoint
CREATE TABLE "heartbeat" (
	"singleton" boolean PRIMARY KEY DEFAULT true NOT NULL,
	"beat_at" timestamp with time zone DEFAULT now() NOT NULL,
	"downtime_ms" bigint DEFAULT 0 NOT NULL,
	CONSTRAINT "heartbeat_one_row" CHECK ("heartbeat"."singleton")
);
--> statement-breakpoint
CREATE TABLE "card_tallies" (
	"shard" smallint NOT NULL,
	"card" text NOT NULL,
	"wins" integer NOT NULL,
	"losses" integer NOT NULL,
	"draws" integer NOT NULL,
	CONSTRAINT "card_tallies_shard_card_pk" PRIMARY KEY("shard","card")
);
--> statement-breakpoint
CREATE TABLE "player_tallies" (
	"account_id" uuid NOT NULL,
	"deck_id" uuid,
	"mode" text NOT NULL,
	"seat" smallint NOT NULL,
	"deck_name" text NOT NULL,
	"wins" integer NOT NULL,
	"losses" integer NOT NULL,
	"draws" integer NOT NULL,
	CONSTRAINT "player_tallies_key" UNIQUE NULLS NOT DISTINCT("account_id","deck_id","mode","seat"),
	CONSTRAINT "player_tallies_seat" CHECK ("player_tallies"."seat" in (0, 1))
);
--> statement-breakpoint
CREATE TABLE "ranked_tallies" (
	"shard" smallint PRIMARY KEY NOT NULL,
	"wins" integer NOT NULL,
	"losses" integer NOT NULL,
	"draws" integer NOT NULL
);
--> statement-breakpoint
CREATE TABLE "trade_copies" (
	"trade_id" uuid NOT NULL,
	"copy_id" uuid NOT NULL,
	"giver_id" uuid NOT NULL,
	"arrivals" integer NOT NULL,
	CONSTRAINT "trade_copies_trade_id_copy_id_pk" PRIMARY KEY("trade_id","copy_id")
);
--> statement-breakpoint
CREATE TABLE "trades" (
	"id" uuid PRIMARY KEY DEFAULT gen_random_uuid() NOT NULL,
	"from_id" uuid NOT NULL,
	"to_id" uuid NOT NULL,
	"request_id" uuid NOT NULL,
	"status" "trade_status" DEFAULT 'open' NOT NULL,
	"created_at" timestamp with time zone DEFAULT now() NOT NULL,
	"expires_at" timestamp with time zone NOT NULL,
	CONSTRAINT "trades_request" UNIQUE("from_id","request_id"),
	CONSTRAINT "trades_two_players" CHECK ("trades"."from_id" <> "trades"."to_id")
);
--> statement-breakpoint
ALTER TABLE "blocks" ADD CONSTRAINT "blocks_blocker_id_accounts_id_fk" FOREIGN KEY ("blocker_id") REFERENCES "public"."accounts"("id") ON DELETE no action ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "blocks" ADD CONSTRAINT "blocks_blocked_id_accounts_id_fk" FOREIGN KEY ("blocked_id") REFERENCES "public"."accounts"("id") ON DELETE no action ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "challenges" ADD CONSTRAINT "challenges_challenger_id_accounts_id_fk" FOREIGN KEY ("challenger_id") REFERENCES "public"."accounts"("id") ON DELETE no action ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "challenges" ADD CONSTRAINT "challenges_challenged_id_accounts_id_fk" FOREIGN KEY ("challenged_id") REFERENCES "public"."accounts"("id") ON DELETE no action ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "challenges" ADD CONSTRAINT "challenges_rematch_of_games_id_fk" FOREIGN KEY ("rematch_of") REFERENCES "public"."games"("id") ON DELETE no action ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "challenges" ADD CONSTRAINT "challenges_game_id_games_id_fk" FOREIGN KEY ("game_id") REFERENCES "public"."games"("id") ON DELETE no action ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "copies" ADD CONSTRAINT "copies_owner_id_accounts_id_fk" FOREIGN KEY ("owner_id") REFERENCES "public"."accounts"("id") ON DELETE no action ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "copies" ADD CONSTRAINT "copies_opener_id_accounts_id_fk" FOREIGN KEY ("opener_id") REFERENCES "public"."accounts"("id") ON DELETE no action ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "ledger" ADD CONSTRAINT "ledger_account_id_accounts_id_fk" FOREIGN KEY ("account_id") REFERENCES "public"."accounts"("id") ON DELETE no action ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "ledger_copies" ADD CONSTRAINT "ledger_copies_entry_id_ledger_id_fk" FOREIGN KEY ("entry_id") REFERENCES "public"."ledger"("id") ON DELETE no action ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "ledger_copies" ADD CONSTRAINT "ledger_copies_copy_id_copies_id_fk" FOREIGN KEY ("copy_id") REFERENCES "public"."copies"("id") ON DELETE no action ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "purses" ADD CONSTRAINT "purses_account_id_accounts_id_fk" FOREIGN KEY ("account_id") REFERENCES "public"."accounts"("id") ON DELETE no action ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "decks" ADD CONSTRAINT "decks_owner_id_accounts_id_fk" FOREIGN KEY ("owner_id") REFERENCES "public"."accounts"("id") ON DELETE no action ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "engagements" ADD CONSTRAINT "engagements_account_id_accounts_id_fk" FOREIGN KEY ("account_id") REFERENCES "public"."accounts"("id") ON DELETE no action ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "engagements" ADD CONSTRAINT "engagements_game_id_games_id_fk" FOREIGN KEY ("game_id") REFERENCES "public"."games"("id") ON DELETE no action ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "live_games" ADD CONSTRAINT "live_games_game_id_games_id_fk" FOREIGN KEY ("game_id") REFERENCES "public"."games"("id") ON DELETE no action ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "moves" ADD CONSTRAINT "moves_game_id_games_id_fk" FOREIGN KEY ("game_id") REFERENCES "public"."games"("id") ON DELETE no action ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "seats" ADD CONSTRAINT "seats_game_id_games_id_fk" FOREIGN KEY ("game_id") REFERENCES "public"."games"("id") ON DELETE no action ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "seats" ADD CONSTRAINT "seats_account_id_accounts_id_fk" FOREIGN KEY ("account_id") REFERENCES "public"."accounts"("id") ON DELETE no action ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "presences" ADD CONSTRAINT "presences_server_id_servers_id_fk" FOREIGN KEY ("server_id") REFERENCES "public"."servers"("id") ON DELETE cascade ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "presences" ADD CONSTRAINT "presences_account_id_accounts_id_fk" FOREIGN KEY ("account_id") REFERENCES "public"."accounts"("id") ON DELETE no action ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "ratings" ADD CONSTRAINT "ratings_account_id_accounts_id_fk" FOREIGN KEY ("account_id") REFERENCES "public"."accounts"("id") ON DELETE no action ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "game_rewards" ADD CONSTRAINT "game_rewards_account_id_accounts_id_fk" FOREIGN KEY ("account_id") REFERENCES "public"."accounts"("id") ON DELETE no action ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "quest_progress" ADD CONSTRAINT "quest_progress_account_id_accounts_id_fk" FOREIGN KEY ("account_id") REFERENCES "public"."accounts"("id") ON DELETE no action ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "player_tallies" ADD CONSTRAINT "player_tallies_account_id_accounts_id_fk" FOREIGN KEY ("account_id") REFERENCES "public"."accounts"("id") ON DELETE no action ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "trade_copies" ADD CONSTRAINT "trade_copies_trade_id_trades_id_fk" FOREIGN KEY ("trade_id") REFERENCES "public"."trades"("id") ON DELETE no action ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "trade_copies" ADD CONSTRAINT "trade_copies_copy_id_copies_id_fk" FOREIGN KEY ("copy_id") REFERENCES "public"."copies"("id") ON DELETE no action ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "trade_copies" ADD CONSTRAINT "trade_copies_giver_id_accounts_id_fk" FOREIGN KEY ("giver_id") REFERENCES "public"."accounts"("id") ON DELETE no action ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "trades" ADD CONSTRAINT "trades_from_id_accounts_id_fk" FOREIGN KEY ("from_id") REFERENCES "public"."accounts"("id") ON DELETE no action ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "trades" ADD CONSTRAINT "trades_to_id_accounts_id_fk" FOREIGN KEY ("to_id") REFERENCES "public"."accounts"("id") ON DELETE no action ON UPDATE no action;--> statement-breakpoint
CREATE INDEX "challenges_sent" ON "challenges" USING btree ("challenger_id");--> statement-breakpoint
CREATE INDEX "challenges_received" ON "challenges" USING btree ("challenged_id");--> statement-breakpoint
CREATE INDEX "copies_by_owner" ON "copies" USING btree ("owner_id","card");--> statement-breakpoint
CREATE INDEX "engagements_by_game" ON "engagements" USING btree ("game_id");--> statement-breakpoint
CREATE INDEX "seats_history" ON "seats" USING btree ("account_id","ended_at","game_id");--> statement-breakpoint
CREATE INDEX "seats_by_outcome" ON "seats" USING btree ("account_id","outcome","ended_at","game_id");--> statement-breakpoint
CREATE INDEX "seats_by_mode" ON "seats" USING btree ("account_id","mode","ended_at","game_id");--> statement-breakpoint
CREATE INDEX "seats_by_deck" ON "seats" USING btree ("account_id","deck_id","ended_at","game_id");--> statement-breakpoint
CREATE INDEX "seats_by_opponent" ON "seats" USING btree ("account_id","opponent_id","ended_at","game_id");--> statement-breakpoint
CREATE INDEX "ratings_leaderboard" ON "ratings" USING btree ("provisional","rating" DESC NULLS FIRST,"account_id");--> statement-breakpoint
CREATE INDEX "game_rewards_by_day" ON "game_rewards" USING btree ("account_id","day");--> statement-breakpoint
CREATE INDEX "trades_by_recipient" ON "trades" USING btree ("to_id","created_at");--> statement-breakpoint
CREATE INDEX "trades_open" ON "trades" USING btree ("expires_at") WHERE "trades"."status" = 'open';