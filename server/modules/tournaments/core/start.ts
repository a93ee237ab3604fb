import { isDeepStrictEqual } from 'node:util';
import { and, eq } from 'drizzle-orm';
import { sealedPool } from '@/engine/limited';
import { isMade } from '@/engine/made';
import type { Presence } from '@/server/modules/account';
import { decks } from '@/server/modules/collection';
import type { Transaction } from '@/server/platform/db';
import { secureRandom } from '@/server/platform/random-id';
import { Refusal } from '@/server/platform/refusal';
import { openPods } from './drafting';
import { ownDeck } from './entries';
import { tell } from './notices';
import {
  entriesOf,
  type TournamentEntry,
  givePool,
  logTournamentAct,
  rulesetOfTournament,
  type StoredTournament,
  updateEntry,
  updateTournament,
} from './store';
import { tournamentEntries } from './tables';

/** Those who would play if the tournament began now. */
export function starters({ entries, checkIn }: StoredTournament, presence: Presence): TournamentEntry[] {
  return entries.filter(({ status, accountId }) => status === 'in' && (!checkIn || presence.isPresent(accountId)));
}

/** A deck that was edited after entering is taken as it now is, unless the format no longer allows it. */
async function lockLists(tx: Transaction, tournament: StoredTournament): Promise<void> {
  const { player, accountId, deck, sorcerer } = tournamentEntries;
  const rows = await tx
    .select({ player, accountId, deck, sorcerer, deckId: decks.id, cards: decks.cards, named: decks.sorcerer })
    .from(tournamentEntries)
    .innerJoin(decks, and(eq(decks.id, tournamentEntries.deckId), entriesOf(tournament.id)));
  const edited = rows.filter(
    (row) =>
      row.named !== row.sorcerer ||
      !isDeepStrictEqual(
        row.cards,
        row.deck.map(({ card }) => card),
      ),
  );
  for (const row of edited) {
    try {
      const made = row.deck.map(({ card }) => card).filter(isMade);
      await updateEntry(tx, tournament.id, row.player, await ownDeck(tx, tournament, row.accountId, { ...row, made }));
    } catch (error) {
      if (!(error instanceof Refusal)) throw error;
    }
  }
}

/** Starts a tournament. It must be locked and open, and have at least two `starters`. */
export async function begin(tx: Transaction, tournament: StoredTournament, presence: Presence): Promise<void> {
  const { id, plan, now, entries } = tournament;
  const here = starters(tournament, presence);
  const away = entries.filter((entry) => entry.status === 'in' && !here.includes(entry));
  await logTournamentAct(tx, id, { kind: 'started' });
  for (const { player } of away) await updateEntry(tx, id, player, { status: 'absent' });
  await tell(tx, tournament, away, 'event-missed');
  await tell(tx, tournament, here, plan.decks === 'brought' ? 'event-begun' : 'event-dealt');

  await updateTournament(tx, id, { rulesVersion: rulesetOfTournament(tournament).version });
  const startsAt = new Date();
  switch (plan.decks) {
    case 'brought':
      await lockLists(tx, tournament);
      return updateTournament(tx, id, { startsAt, stage: 'break', endsAt: now });
    case 'sealed':
      for (const entry of entries)
        await givePool(tx, id, entry, sealedPool(rulesetOfTournament(tournament), secureRandom));
      return updateTournament(tx, id, { startsAt, stage: 'building', endsAt: now + plan.buildMinutes * 60_000 });
    case 'draft':
      await openPods(tx, tournament, here);
      return updateTournament(tx, id, { startsAt, stage: 'drafting' });
  }
}
