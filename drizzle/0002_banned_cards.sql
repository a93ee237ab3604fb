CREATE TABLE "banned_cards" (
	"card" text PRIMARY KEY NOT NULL
);
