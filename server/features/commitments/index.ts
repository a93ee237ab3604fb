// A ticket, a challenge and a trade offer each rest on cards that their owner is free to change. Each is checked again
// when it is taken up, so nothing depends on these calls but that the player hears at once, and not when it is too late.
import { type CardDefinition, CURRENT_RULESET } from '@/engine';
import { quoted } from '@/engine/text';
import type { Database } from '../../platform/db';
import { Refusal } from '../../platform/refusal';
import { closeUnfitChallenges } from '../challenges';
import { storeBan } from '../decks';
import { dropUnfitTickets } from '../matchmaking';
import { expireTrades } from '../trades';

/** Ends what this account can no longer honour, now that a deck or some copies have gone, and tells those concerned. */
export async function reviewCommitments(db: Database, accountId: string): Promise<void> {
  await dropUnfitTickets(db, accountId);
  await closeUnfitChallenges(db, accountId);
  await expireTrades(db, accountId);
}

/** Bans a card from Standard, or lets it back. Games in progress go on. */
export async function setCardBanned(db: Database, name: string, banned: boolean): Promise<CardDefinition> {
  const card = CURRENT_RULESET.findCard(name);
  if (!card) throw new Refusal('NOT_FOUND', `There is no card called ${quoted(name)}.`);
  await storeBan(db, card.id, banned);
  if (banned) {
    await dropUnfitTickets(db);
    await closeUnfitChallenges(db);
  }
  return card;
}
