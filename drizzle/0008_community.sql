CREATE TABLE "achievements" (
	"account_id" uuid NOT NULL,
	"achievement" text NOT NULL,
	"earned_at" timestamp with time zone DEFAULT now() NOT NULL,
	CONSTRAINT "achievements_account_id_achievement_pk" PRIMARY KEY("account_id","achievement")
);
--> statement-breakpoint
CREATE TABLE "friendships" (
	"from_id" uuid NOT NULL,
	"to_id" uuid NOT NULL,
	"accepted" boolean DEFAULT false NOT NULL,
	CONSTRAINT "friendships_from_id_to_id_pk" PRIMARY KEY("from_id","to_id"),
	CONSTRAINT "friendships_not_oneself" CHECK ("friendships"."from_id" <> "friendships"."to_id")
);
--> statement-breakpoint
CREATE TABLE "house_rules" (
	"singleton" boolean PRIMARY KEY DEFAULT true NOT NULL,
	"site_name" text DEFAULT '' NOT NULL,
	"announcement" text DEFAULT '' NOT NULL,
	"invite_code" text DEFAULT '' NOT NULL,
	"gallery" boolean DEFAULT true NOT NULL,
	CONSTRAINT "house_rules_one_row" CHECK ("house_rules"."singleton")
);
--> statement-breakpoint
CREATE TABLE "host_claims" (
	"hash" text PRIMARY KEY NOT NULL,
	"made_at" timestamp with time zone DEFAULT now() NOT NULL
);
--> statement-breakpoint
CREATE TABLE "reports" (
	"id" bigint PRIMARY KEY GENERATED ALWAYS AS IDENTITY (sequence name "reports_id_seq" INCREMENT BY 1 MINVALUE 1 MAXVALUE 9223372036854775807 START WITH 1 CACHE 1),
	"reporter_id" uuid NOT NULL,
	"subject_id" uuid NOT NULL,
	"reason" text NOT NULL,
	"about_id" text,
	"words" text,
	"note" text NOT NULL,
	"upheld" boolean,
	"at" timestamp with time zone DEFAULT now() NOT NULL
);
--> statement-breakpoint
CREATE TABLE "staff_acts" (
	"id" bigint PRIMARY KEY GENERATED ALWAYS AS IDENTITY (sequence name "staff_acts_id_seq" INCREMENT BY 1 MINVALUE 1 MAXVALUE 9223372036854775807 START WITH 1 CACHE 1),
	"actor_id" uuid,
	"kind" text NOT NULL,
	"subject_id" uuid,
	"detail" text,
	"at" timestamp with time zone DEFAULT now() NOT NULL
);
--> statement-breakpoint
CREATE TABLE "push_keys" (
	"singleton" boolean PRIMARY KEY DEFAULT true NOT NULL,
	"public_key" text NOT NULL,
	"private_key" text NOT NULL,
	CONSTRAINT "push_keys_one_row" CHECK ("push_keys"."singleton")
);
--> statement-breakpoint
CREATE TABLE "push_queue" (
	"id" bigint PRIMARY KEY GENERATED ALWAYS AS IDENTITY (sequence name "push_queue_id_seq" INCREMENT BY 1 MINVALUE 1 MAXVALUE 9223372036854775807 START WITH 1 CACHE 1),
	"endpoint" text NOT NULL,
	"text" text NOT NULL,
	"href" text NOT NULL,
	"urgent" boolean NOT NULL
);
--> statement-breakpoint
CREATE TABLE "push_subscriptions" (
	"endpoint" text PRIMARY KEY NOT NULL,
	"account_id" uuid NOT NULL,
	"session_version" integer NOT NULL,
	"keys" jsonb NOT NULL,
	"created_at" timestamp with time zone DEFAULT now() NOT NULL
);
--> statement-breakpoint
CREATE TABLE "season_scores" (
	"account_id" uuid NOT NULL,
	"season" text NOT NULL,
	"points" integer NOT NULL,
	"games" integer NOT NULL,
	"closed" boolean DEFAULT false NOT NULL,
	CONSTRAINT "season_scores_account_id_season_pk" PRIMARY KEY("account_id","season"),
	CONSTRAINT "season_scores_not_negative" CHECK ("season_scores"."points" >= 0)
);
--> statement-breakpoint
DROP INDEX "challenges_sent";--> statement-breakpoint
ALTER TABLE "accounts" ADD COLUMN "role" text DEFAULT 'player' NOT NULL;--> statement-breakpoint
ALTER TABLE "accounts" ADD COLUMN "portrait" text;--> statement-breakpoint
ALTER TABLE "accounts" ADD COLUMN "card_back" text;--> statement-breakpoint
ALTER TABLE "challenges" ADD COLUMN "days" smallint;--> statement-breakpoint
ALTER TABLE "challenges" ADD COLUMN "rated" boolean DEFAULT false NOT NULL;--> statement-breakpoint
ALTER TABLE "challenges" ADD COLUMN "request_id" uuid;--> statement-breakpoint
ALTER TABLE "events" ADD COLUMN "projector_key" uuid DEFAULT gen_random_uuid() NOT NULL;--> statement-breakpoint
ALTER TABLE "games" ADD COLUMN "days" smallint;--> statement-breakpoint
ALTER TABLE "live_games" ADD COLUMN "told_turn" integer;--> statement-breakpoint
ALTER TABLE "achievements" ADD CONSTRAINT "achievements_account_id_accounts_id_fk" FOREIGN KEY ("account_id") REFERENCES "public"."accounts"("id") ON DELETE no action ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "friendships" ADD CONSTRAINT "friendships_from_id_accounts_id_fk" FOREIGN KEY ("from_id") REFERENCES "public"."accounts"("id") ON DELETE no action ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "friendships" ADD CONSTRAINT "friendships_to_id_accounts_id_fk" FOREIGN KEY ("to_id") REFERENCES "public"."accounts"("id") ON DELETE no action ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "reports" ADD CONSTRAINT "reports_reporter_id_accounts_id_fk" FOREIGN KEY ("reporter_id") REFERENCES "public"."accounts"("id") ON DELETE no action ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "reports" ADD CONSTRAINT "reports_subject_id_accounts_id_fk" FOREIGN KEY ("subject_id") REFERENCES "public"."accounts"("id") ON DELETE no action ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "staff_acts" ADD CONSTRAINT "staff_acts_actor_id_accounts_id_fk" FOREIGN KEY ("actor_id") REFERENCES "public"."accounts"("id") ON DELETE no action ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "staff_acts" ADD CONSTRAINT "staff_acts_subject_id_accounts_id_fk" FOREIGN KEY ("subject_id") REFERENCES "public"."accounts"("id") ON DELETE no action ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "push_queue" ADD CONSTRAINT "push_queue_endpoint_push_subscriptions_endpoint_fk" FOREIGN KEY ("endpoint") REFERENCES "public"."push_subscriptions"("endpoint") ON DELETE cascade ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "push_subscriptions" ADD CONSTRAINT "push_subscriptions_account_id_accounts_id_fk" FOREIGN KEY ("account_id") REFERENCES "public"."accounts"("id") ON DELETE no action ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "season_scores" ADD CONSTRAINT "season_scores_account_id_accounts_id_fk" FOREIGN KEY ("account_id") REFERENCES "public"."accounts"("id") ON DELETE no action ON UPDATE no action;--> statement-breakpoint
CREATE INDEX "friendships_received" ON "friendships" USING btree ("to_id");--> statement-breakpoint
CREATE UNIQUE INDEX "friendships_one_a_pair" ON "friendships" USING btree (least("from_id", "to_id"),greatest("from_id", "to_id"));--> statement-breakpoint
CREATE INDEX "reports_by_reporter" ON "reports" USING btree ("reporter_id");--> statement-breakpoint
CREATE INDEX "reports_waiting" ON "reports" USING btree ("subject_id") WHERE "reports"."upheld" is null;--> statement-breakpoint
CREATE INDEX "staff_acts_by_subject" ON "staff_acts" USING btree ("subject_id");--> statement-breakpoint
CREATE INDEX "push_subscriptions_by_account" ON "push_subscriptions" USING btree ("account_id");--> statement-breakpoint
CREATE INDEX "season_scores_by_season" ON "season_scores" USING btree ("season");--> statement-breakpoint
ALTER TABLE "challenges" ADD CONSTRAINT "challenges_once" UNIQUE("challenger_id","request_id");--> statement-breakpoint
ALTER TABLE "challenges" ADD CONSTRAINT "challenges_one_limit" CHECK ("challenges"."clock" is null or "challenges"."days" is null);--> statement-breakpoint
ALTER TABLE "games" ADD CONSTRAINT "games_days_by_pace" CHECK (("games"."days" is not null) = ("games"."pace" = 'days'));