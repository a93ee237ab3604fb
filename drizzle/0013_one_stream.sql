CREATE TABLE "late_endings" (
	"game_id" text PRIMARY KEY NOT NULL,
	"notes" jsonb NOT NULL
);
--> statement-breakpoint
-- One job now writes the counts, so they need no shards. Each sum moves to shard -1, and the other rows go.
INSERT INTO "card_tallies" ("rules_version", "shard", "card", "wins", "losses", "draws")
	SELECT "rules_version", -1, "card", sum("wins"), sum("losses"), sum("draws") FROM "card_tallies" GROUP BY 1, 3;--> statement-breakpoint
DELETE FROM "card_tallies" WHERE "shard" >= 0;--> statement-breakpoint
INSERT INTO "ranked_tallies" ("rules_version", "shard", "wins", "losses", "draws")
	SELECT "rules_version", -1, sum("wins"), sum("losses"), sum("draws") FROM "ranked_tallies" GROUP BY 1;--> statement-breakpoint
DELETE FROM "ranked_tallies" WHERE "shard" >= 0;--> statement-breakpoint
ALTER TABLE "card_tallies" DROP CONSTRAINT "card_tallies_rules_version_shard_card_pk";--> statement-breakpoint
ALTER TABLE "ranked_tallies" DROP CONSTRAINT "ranked_tallies_rules_version_shard_pk";--> statement-breakpoint
ALTER TABLE "ranked_tallies" ADD PRIMARY KEY ("rules_version");--> statement-breakpoint
ALTER TABLE "card_tallies" ADD CONSTRAINT "card_tallies_rules_version_card_pk" PRIMARY KEY("rules_version","card");--> statement-breakpoint
ALTER TABLE "late_endings" ADD CONSTRAINT "late_endings_game_id_games_id_fk" FOREIGN KEY ("game_id") REFERENCES "public"."games"("id") ON DELETE no action ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "card_tallies" DROP COLUMN "shard";--> statement-breakpoint
ALTER TABLE "ranked_tallies" DROP COLUMN "shard";