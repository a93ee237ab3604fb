ALTER TYPE "public"."challenge_status" ADD VALUE 'expired';--> statement-breakpoint
ALTER TABLE "challenges" ADD COLUMN "awaited" boolean DEFAULT false NOT NULL;--> statement-breakpoint
ALTER TABLE "servers" ADD COLUMN "callers" uuid[] DEFAULT '{}' NOT NULL;