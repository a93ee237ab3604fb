CREATE TABLE "backup_schedule" (
	"singleton" boolean PRIMARY KEY DEFAULT true NOT NULL,
	"series" text DEFAULT left(gen_random_uuid()::text, 8) NOT NULL,
	"tried_at" timestamp with time zone DEFAULT now() NOT NULL,
	"made_at" timestamp with time zone,
	"file" text,
	CONSTRAINT "backup_schedule_one_row" CHECK ("backup_schedule"."singleton")
);
--> statement-breakpoint
ALTER TABLE "accounts" ADD COLUMN "former_name_keys" text[] DEFAULT '{}' NOT NULL;--> statement-breakpoint
ALTER TABLE "house_rules" ADD COLUMN "members_only" boolean DEFAULT false NOT NULL;--> statement-breakpoint
ALTER TABLE "push_queue" ADD COLUMN "tries" integer DEFAULT 0 NOT NULL;--> statement-breakpoint
ALTER TABLE "push_queue" ADD COLUMN "due_at" timestamp with time zone DEFAULT now() NOT NULL;--> statement-breakpoint
ALTER TABLE "push_queue" ADD COLUMN "expires_at" timestamp with time zone DEFAULT now() + interval '7 days' NOT NULL;--> statement-breakpoint
ALTER TABLE "push_subscriptions" ADD COLUMN "origin" text;--> statement-breakpoint
CREATE INDEX "accounts_by_former_name" ON "accounts" USING gin ("former_name_keys");