CREATE TABLE "puzzle_days" (
	"account_id" uuid NOT NULL,
	"number" integer NOT NULL,
	"marks" jsonb NOT NULL,
	CONSTRAINT "puzzle_days_account_id_number_pk" PRIMARY KEY("account_id","number")
);
--> statement-breakpoint
CREATE TABLE "puzzle_first_tries" (
	"account_id" uuid NOT NULL,
	"puzzle_id" text NOT NULL,
	"solved" boolean NOT NULL,
	"change" integer,
	CONSTRAINT "puzzle_first_tries_account_id_puzzle_id_pk" PRIMARY KEY("account_id","puzzle_id")
);
--> statement-breakpoint
CREATE TABLE "puzzle_ratings" (
	"puzzle_id" text PRIMARY KEY NOT NULL,
	"mu" double precision NOT NULL,
	"sigma" double precision NOT NULL
);
--> statement-breakpoint
CREATE TABLE "puzzle_solvers" (
	"account_id" uuid PRIMARY KEY NOT NULL,
	"mu" double precision NOT NULL,
	"sigma" double precision NOT NULL,
	"dealt" text
);
--> statement-breakpoint
ALTER TABLE "puzzle_days" ADD CONSTRAINT "puzzle_days_account_id_accounts_id_fk" FOREIGN KEY ("account_id") REFERENCES "public"."accounts"("id") ON DELETE no action ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "puzzle_first_tries" ADD CONSTRAINT "puzzle_first_tries_account_id_accounts_id_fk" FOREIGN KEY ("account_id") REFERENCES "public"."accounts"("id") ON DELETE no action ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "puzzle_solvers" ADD CONSTRAINT "puzzle_solvers_account_id_accounts_id_fk" FOREIGN KEY ("account_id") REFERENCES "public"."accounts"("id") ON DELETE no action ON UPDATE no action;