CREATE TABLE "event_entries" (
	"event_id" text NOT NULL,
	"player" integer NOT NULL,
	"account_id" uuid NOT NULL,
	"lot" double precision NOT NULL,
	"status" text DEFAULT 'in' NOT NULL,
	"agreed" boolean NOT NULL,
	"deck_id" uuid,
	"deck_name" text NOT NULL,
	"deck" jsonb NOT NULL,
	"pool" jsonb DEFAULT '[]'::jsonb NOT NULL,
	"ready" boolean NOT NULL,
	"build_by" bigint DEFAULT 0 NOT NULL,
	"place" integer,
	"prize_packs" integer,
	CONSTRAINT "event_entries_event_id_player_pk" PRIMARY KEY("event_id","player"),
	CONSTRAINT "event_entries_one_each" UNIQUE("account_id","event_id")
);
--> statement-breakpoint
CREATE TABLE "event_games" (
	"event_id" text NOT NULL,
	"round" integer NOT NULL,
	"table_number" integer NOT NULL,
	"number" integer NOT NULL,
	"game_id" text NOT NULL,
	"outcome" text,
	CONSTRAINT "event_games_event_id_round_table_number_number_pk" PRIMARY KEY("event_id","round","table_number","number"),
	CONSTRAINT "event_games_game" UNIQUE("game_id")
);
--> statement-breakpoint
CREATE TABLE "event_log" (
	"id" bigint PRIMARY KEY GENERATED ALWAYS AS IDENTITY (sequence name "event_log_id_seq" INCREMENT BY 1 MINVALUE 1 MAXVALUE 9223372036854775807 START WITH 1 CACHE 1),
	"event_id" text NOT NULL,
	"act" jsonb NOT NULL,
	"at" timestamp (3) with time zone DEFAULT now() NOT NULL
);
--> statement-breakpoint
CREATE TABLE "event_matches" (
	"event_id" text NOT NULL,
	"round" integer NOT NULL,
	"table_number" integer NOT NULL,
	"knockout" boolean NOT NULL,
	"first" integer NOT NULL,
	"second" integer,
	"verdict" jsonb,
	"since" bigint DEFAULT 0 NOT NULL,
	CONSTRAINT "event_matches_event_id_round_table_number_pk" PRIMARY KEY("event_id","round","table_number"),
	CONSTRAINT "event_matches_two_players" CHECK ("event_matches"."first" <> "event_matches"."second")
);
--> statement-breakpoint
CREATE TABLE "event_pods" (
	"event_id" text NOT NULL,
	"number" integer NOT NULL,
	"draft" jsonb NOT NULL,
	"pick_by" bigint DEFAULT 0 NOT NULL,
	CONSTRAINT "event_pods_event_id_number_pk" PRIMARY KEY("event_id","number")
);
--> statement-breakpoint
CREATE TABLE "events" (
	"id" text PRIMARY KEY NOT NULL,
	"name" text NOT NULL,
	"organiser_id" uuid NOT NULL,
	"plan" jsonb NOT NULL,
	"format" text NOT NULL,
	"clock" jsonb NOT NULL,
	"rated" boolean NOT NULL,
	"listed" boolean NOT NULL,
	"check_in" boolean NOT NULL,
	"lists_open" boolean NOT NULL,
	"stage" text DEFAULT 'open' NOT NULL,
	"ends_at" bigint DEFAULT 0 NOT NULL,
	"paused_at" bigint,
	"paused_ms" bigint DEFAULT 0 NOT NULL,
	"created_at" timestamp (3) with time zone DEFAULT now() NOT NULL,
	"starts_at" timestamp (3) with time zone,
	"ended_at" timestamp (3) with time zone,
	CONSTRAINT "events_over_when_ended" CHECK (("events"."stage" in ('finished', 'cancelled')) = ("events"."ended_at" is not null))
);
--> statement-breakpoint
ALTER TABLE "event_entries" ADD CONSTRAINT "event_entries_event_id_events_id_fk" FOREIGN KEY ("event_id") REFERENCES "public"."events"("id") ON DELETE no action ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "event_entries" ADD CONSTRAINT "event_entries_account_id_accounts_id_fk" FOREIGN KEY ("account_id") REFERENCES "public"."accounts"("id") ON DELETE no action ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "event_games" ADD CONSTRAINT "event_games_game_id_games_id_fk" FOREIGN KEY ("game_id") REFERENCES "public"."games"("id") ON DELETE no action ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "event_games" ADD CONSTRAINT "event_games_match" FOREIGN KEY ("event_id","round","table_number") REFERENCES "public"."event_matches"("event_id","round","table_number") ON DELETE no action ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "event_log" ADD CONSTRAINT "event_log_event_id_events_id_fk" FOREIGN KEY ("event_id") REFERENCES "public"."events"("id") ON DELETE no action ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "event_matches" ADD CONSTRAINT "event_matches_event_id_events_id_fk" FOREIGN KEY ("event_id") REFERENCES "public"."events"("id") ON DELETE no action ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "event_pods" ADD CONSTRAINT "event_pods_event_id_events_id_fk" FOREIGN KEY ("event_id") REFERENCES "public"."events"("id") ON DELETE no action ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "events" ADD CONSTRAINT "events_organiser_id_accounts_id_fk" FOREIGN KEY ("organiser_id") REFERENCES "public"."accounts"("id") ON DELETE no action ON UPDATE no action;--> statement-breakpoint
CREATE INDEX "event_log_by_event" ON "event_log" USING btree ("event_id","id");--> statement-breakpoint
CREATE INDEX "events_by_end" ON "events" USING btree ("ended_at");--> statement-breakpoint
CREATE INDEX "events_by_organiser" ON "events" USING btree ("organiser_id");