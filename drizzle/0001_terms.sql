CREATE TABLE "notices" (
	"id" bigint PRIMARY KEY GENERATED ALWAYS AS IDENTITY (sequence name "notices_id_seq" INCREMENT BY 1 MINVALUE 1 MAXVALUE 9223372036854775807 START WITH 1 CACHE 1),
	"account_id" uuid NOT NULL,
	"from_id" uuid,
	"notice" jsonb NOT NULL,
	"read" boolean DEFAULT false NOT NULL,
	"created_at" timestamp with time zone DEFAULT now() NOT NULL
);--> statement-breakpoint
ALTER TABLE "notices" ADD CONSTRAINT "notices_account_id_accounts_id_fk" FOREIGN KEY ("account_id") REFERENCES "public"."accounts"("id") ON DELETE no action ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "notices" ADD CONSTRAINT "notices_from_id_accounts_id_fk" FOREIGN KEY ("from_id") REFERENCES "public"."accounts"("id") ON DELETE no action ON UPDATE no action;--> statement-breakpoint
CREATE INDEX "notices_by_account" ON "notices" USING btree ("account_id","id");--> statement-breakpoint
ALTER TABLE "games" ADD COLUMN "source" text, ADD COLUMN "source_id" text, ADD COLUMN "format" text,
	ADD COLUMN "rating_pool" text, ADD COLUMN "rewards" boolean, ADD COLUMN "no_show" text, ADD COLUMN "pace" text;--> statement-breakpoint
UPDATE "games" SET
	"source" = CASE WHEN "mode" IN ('ranked', 'casual') THEN 'queue' ELSE "mode"::text END,
	"format" = CASE WHEN "any_deck" OR "mode" = 'bot' THEN 'anything' ELSE 'standard' END,
	"rating_pool" = CASE WHEN "mode" = 'ranked' THEN 'live' END,
	"rewards" = NOT "any_deck" AND NOT EXISTS (
		SELECT FROM "seats" WHERE "game_id" = "games"."id" AND "account_id" IS NOT NULL AND NOT "deck_owned"),
	"no_show" = CASE WHEN "mode" = 'ranked' THEN 'loses' ELSE 'aborts' END,
	"pace" = 'live';--> statement-breakpoint
UPDATE "games" SET "source_id" = "challenges"."id" FROM "challenges" WHERE "challenges"."game_id" = "games"."id";--> statement-breakpoint
ALTER TABLE "games" ALTER COLUMN "source" SET NOT NULL, ALTER COLUMN "format" SET NOT NULL,
	ALTER COLUMN "rewards" SET NOT NULL, ALTER COLUMN "no_show" SET NOT NULL, ALTER COLUMN "pace" SET NOT NULL,
	DROP COLUMN "mode", DROP COLUMN "any_deck";--> statement-breakpoint
ALTER TABLE "seats" ADD COLUMN "rating_pool" text, DROP COLUMN "deck_owned";--> statement-breakpoint
UPDATE "seats" SET "rating_pool" = 'live' WHERE "rating" IS NOT NULL;--> statement-breakpoint
CREATE INDEX "seats_rated" ON "seats" USING btree ("account_id","rating_pool","ended_at") WHERE "seats"."rating_pool" is not null;--> statement-breakpoint
ALTER TABLE "challenges" RENAME COLUMN "any_deck" TO "format";--> statement-breakpoint
ALTER TABLE "challenges" ALTER COLUMN "format" TYPE text USING CASE WHEN "format" THEN 'anything' ELSE 'standard' END;--> statement-breakpoint
DROP INDEX "ratings_leaderboard";--> statement-breakpoint
ALTER TABLE "ratings" ADD COLUMN "pool" text DEFAULT 'live' NOT NULL, DROP CONSTRAINT "ratings_pkey";--> statement-breakpoint
ALTER TABLE "ratings" ALTER COLUMN "pool" DROP DEFAULT,
	ADD CONSTRAINT "ratings_account_id_pool_pk" PRIMARY KEY("account_id","pool");--> statement-breakpoint
CREATE INDEX "ratings_leaderboard" ON "ratings" USING btree ("pool","provisional","rating" DESC NULLS FIRST,"account_id");--> statement-breakpoint
ALTER TABLE "card_tallies" ADD COLUMN "rules_version" integer DEFAULT 1 NOT NULL, DROP CONSTRAINT "card_tallies_shard_card_pk";--> statement-breakpoint
ALTER TABLE "card_tallies" ALTER COLUMN "rules_version" DROP DEFAULT,
	ADD CONSTRAINT "card_tallies_rules_version_shard_card_pk" PRIMARY KEY("rules_version","shard","card");--> statement-breakpoint
ALTER TABLE "ranked_tallies" ADD COLUMN "rules_version" integer DEFAULT 1 NOT NULL, DROP CONSTRAINT "ranked_tallies_pkey";--> statement-breakpoint
ALTER TABLE "ranked_tallies" ALTER COLUMN "rules_version" DROP DEFAULT,
	ADD CONSTRAINT "ranked_tallies_rules_version_shard_pk" PRIMARY KEY("rules_version","shard");
