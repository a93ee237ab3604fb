CREATE TABLE "ended_sessions" (
	"id" uuid PRIMARY KEY NOT NULL,
	"ended_at" timestamp with time zone DEFAULT now() NOT NULL
);
--> statement-breakpoint
ALTER TABLE "accounts" ADD COLUMN "name_shape" text;--> statement-breakpoint
ALTER TABLE "accounts" ADD COLUMN "rules_seen" integer DEFAULT 1 NOT NULL;--> statement-breakpoint
ALTER TABLE "copies" ADD COLUMN "rules_version" integer DEFAULT 1 NOT NULL;--> statement-breakpoint
ALTER TABLE "purses" ADD COLUMN "starter_version" integer DEFAULT 1 NOT NULL;--> statement-breakpoint
CREATE INDEX "accounts_by_shape" ON "accounts" USING btree ("name_shape");