CREATE TABLE "campaign_feats" (
	"account_id" uuid NOT NULL,
	"encounter" text NOT NULL,
	"feat" text NOT NULL,
	"game_id" text,
	"done_at" timestamp with time zone DEFAULT now() NOT NULL,
	CONSTRAINT "campaign_feats_account_id_encounter_feat_pk" PRIMARY KEY("account_id","encounter","feat")
);
--> statement-breakpoint
CREATE TABLE "runs" (
	"id" uuid PRIMARY KEY DEFAULT gen_random_uuid() NOT NULL,
	"account_id" uuid NOT NULL,
	"rules_version" integer NOT NULL,
	"offers" jsonb NOT NULL,
	"picks" jsonb DEFAULT '[]'::jsonb NOT NULL,
	"wins" integer DEFAULT 0 NOT NULL,
	"losses" integer DEFAULT 0 NOT NULL,
	"started_at" timestamp with time zone DEFAULT now() NOT NULL,
	"ended_at" timestamp with time zone,
	"gold" integer,
	CONSTRAINT "runs_end_whole" CHECK (num_nulls("runs"."ended_at", "runs"."gold") in (0, 2))
);
--> statement-breakpoint
ALTER TABLE "copies" DROP CONSTRAINT "copies_starters_stay";--> statement-breakpoint
ALTER TABLE "copies" ALTER COLUMN "origin" SET DATA TYPE text;--> statement-breakpoint
ALTER TABLE "copies" ADD CONSTRAINT "copies_starters_stay" CHECK ("copies"."origin" <> 'starter' or ("copies"."bound" and "copies"."owner_id" is not null));--> statement-breakpoint
ALTER TABLE "seats" ADD COLUMN "character" text;--> statement-breakpoint
ALTER TABLE "campaign_feats" ADD CONSTRAINT "campaign_feats_account_id_accounts_id_fk" FOREIGN KEY ("account_id") REFERENCES "public"."accounts"("id") ON DELETE no action ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "runs" ADD CONSTRAINT "runs_account_id_accounts_id_fk" FOREIGN KEY ("account_id") REFERENCES "public"."accounts"("id") ON DELETE no action ON UPDATE no action;--> statement-breakpoint
CREATE INDEX "runs_by_account" ON "runs" USING btree ("account_id","started_at");--> statement-breakpoint
CREATE UNIQUE INDEX "runs_one_open" ON "runs" USING btree ("account_id") WHERE "runs"."ended_at" is null;--> statement-breakpoint
DROP TYPE "public"."copy_origin";