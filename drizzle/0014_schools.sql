ALTER TABLE "decks" ADD COLUMN "sorcerer" text;--> statement-breakpoint
ALTER TABLE "event_entries" ADD COLUMN "sorcerer" text;--> statement-breakpoint
ALTER TABLE "events" ADD COLUMN "rules_version" integer;--> statement-breakpoint
UPDATE "events" SET "rules_version" = CASE "format" WHEN 'classic' THEN 1 ELSE 2 END WHERE "stage" <> 'open';
