CREATE TABLE "identities" (
	"issuer" text NOT NULL,
	"subject" text NOT NULL,
	"account_id" uuid NOT NULL,
	"linked_at" timestamp with time zone DEFAULT now() NOT NULL,
	CONSTRAINT "identities_issuer_subject_pk" PRIMARY KEY("issuer","subject"),
	CONSTRAINT "identities_one_each" UNIQUE("account_id","issuer")
);
--> statement-breakpoint
CREATE TABLE "published_decks" (
	"id" bigint PRIMARY KEY GENERATED ALWAYS AS IDENTITY (sequence name "published_decks_id_seq" INCREMENT BY 1 MINVALUE 1 MAXVALUE 9223372036854775807 START WITH 1 CACHE 1),
	"author_id" uuid NOT NULL,
	"name" text NOT NULL,
	"code" text NOT NULL,
	"cards" text[] NOT NULL,
	"sorcerer" text NOT NULL,
	"published_at" timestamp with time zone DEFAULT now() NOT NULL,
	CONSTRAINT "published_decks_once" UNIQUE("author_id","code")
);
--> statement-breakpoint
CREATE TABLE "list_tallies" (
	"rules_version" integer NOT NULL,
	"code" text NOT NULL,
	"wins" integer NOT NULL,
	"losses" integer NOT NULL,
	"draws" integer NOT NULL,
	CONSTRAINT "list_tallies_rules_version_code_pk" PRIMARY KEY("rules_version","code")
);
--> statement-breakpoint
CREATE TABLE "matchup_tallies" (
	"rules_version" integer NOT NULL,
	"deck" text NOT NULL,
	"against" text NOT NULL,
	"wins" integer NOT NULL,
	"losses" integer NOT NULL,
	"draws" integer NOT NULL,
	CONSTRAINT "matchup_tallies_rules_version_deck_against_pk" PRIMARY KEY("rules_version","deck","against")
);
--> statement-breakpoint
CREATE TABLE "call_wishes" (
	"account_id" uuid PRIMARY KEY NOT NULL,
	"from" text NOT NULL,
	"opens" smallint NOT NULL,
	"closes" smallint NOT NULL,
	"time_zone" text NOT NULL,
	"called_at" timestamp with time zone,
	CONSTRAINT "call_wishes_hours" CHECK ("call_wishes"."opens" between 0 and 23 and "call_wishes"."closes" between 0 and 23)
);
--> statement-breakpoint
CREATE TABLE "webhook_posts" (
	"subject" text PRIMARY KEY NOT NULL,
	"posted_at" timestamp with time zone DEFAULT now() NOT NULL
);
--> statement-breakpoint
ALTER TABLE "accounts" ADD COLUMN "guest" boolean DEFAULT false NOT NULL;--> statement-breakpoint
ALTER TABLE "accounts" ADD COLUMN "guest_seen_at" timestamp with time zone;--> statement-breakpoint
ALTER TABLE "games" ADD COLUMN "honours" boolean DEFAULT true NOT NULL;--> statement-breakpoint
ALTER TABLE "challenges" ADD COLUMN "sent_at" timestamp with time zone DEFAULT now() NOT NULL;--> statement-breakpoint
ALTER TABLE "house_rules" ADD COLUMN "guests" boolean DEFAULT true NOT NULL;--> statement-breakpoint
ALTER TABLE "identities" ADD CONSTRAINT "identities_account_id_accounts_id_fk" FOREIGN KEY ("account_id") REFERENCES "public"."accounts"("id") ON DELETE no action ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "published_decks" ADD CONSTRAINT "published_decks_author_id_accounts_id_fk" FOREIGN KEY ("author_id") REFERENCES "public"."accounts"("id") ON DELETE no action ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "call_wishes" ADD CONSTRAINT "call_wishes_account_id_accounts_id_fk" FOREIGN KEY ("account_id") REFERENCES "public"."accounts"("id") ON DELETE no action ON UPDATE no action;--> statement-breakpoint
CREATE INDEX "published_decks_by_code" ON "published_decks" USING btree ("code");--> statement-breakpoint
CREATE INDEX "accounts_of_guests" ON "accounts" USING btree ("guest_seen_at") WHERE "accounts"."guest_seen_at" is not null;--> statement-breakpoint
ALTER TABLE "accounts" ADD CONSTRAINT "accounts_guests_labelled" CHECK (not "accounts"."guest" or "accounts"."status" = 'deleted' or starts_with("accounts"."name", '[Guest] '));--> statement-breakpoint
ALTER TABLE "accounts" ADD CONSTRAINT "accounts_only_guests_lapse" CHECK ("accounts"."guest" or "accounts"."guest_seen_at" is null);