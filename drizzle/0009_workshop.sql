CREATE TABLE "card_likes" (
	"card_id" text NOT NULL,
	"account_id" uuid NOT NULL,
	CONSTRAINT "card_likes_card_id_account_id_pk" PRIMARY KEY("card_id","account_id")
);
--> statement-breakpoint
CREATE TABLE "made_cards" (
	"id" text PRIMARY KEY NOT NULL,
	"author_id" uuid NOT NULL,
	"card" jsonb NOT NULL,
	"remix_of" text,
	"published_at" timestamp with time zone,
	"removed" boolean DEFAULT false NOT NULL,
	"created_at" timestamp with time zone DEFAULT now() NOT NULL
);
--> statement-breakpoint
CREATE TABLE "made_sets" (
	"id" uuid PRIMARY KEY NOT NULL,
	"author_id" uuid NOT NULL,
	"name" text NOT NULL,
	"card_ids" text[] NOT NULL,
	"created_at" timestamp with time zone DEFAULT now() NOT NULL
);
--> statement-breakpoint
ALTER TABLE "challenges" ADD COLUMN "set" jsonb;--> statement-breakpoint
ALTER TABLE "challenges" ADD COLUMN "made" text[] DEFAULT '{}' NOT NULL;--> statement-breakpoint
ALTER TABLE "events" ADD COLUMN "set" jsonb;--> statement-breakpoint
ALTER TABLE "card_likes" ADD CONSTRAINT "card_likes_card_id_made_cards_id_fk" FOREIGN KEY ("card_id") REFERENCES "public"."made_cards"("id") ON DELETE cascade ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "card_likes" ADD CONSTRAINT "card_likes_account_id_accounts_id_fk" FOREIGN KEY ("account_id") REFERENCES "public"."accounts"("id") ON DELETE no action ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "made_cards" ADD CONSTRAINT "made_cards_author_id_accounts_id_fk" FOREIGN KEY ("author_id") REFERENCES "public"."accounts"("id") ON DELETE no action ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "made_sets" ADD CONSTRAINT "made_sets_author_id_accounts_id_fk" FOREIGN KEY ("author_id") REFERENCES "public"."accounts"("id") ON DELETE no action ON UPDATE no action;--> statement-breakpoint
CREATE INDEX "made_cards_by_author" ON "made_cards" USING btree ("author_id");--> statement-breakpoint
CREATE INDEX "made_cards_published" ON "made_cards" USING btree ("published_at") WHERE "made_cards"."published_at" is not null;--> statement-breakpoint
CREATE INDEX "made_sets_by_author" ON "made_sets" USING btree ("author_id");