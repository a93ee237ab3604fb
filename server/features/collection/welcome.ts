import { CURRENT_RULESET, plainCopies, type Recipe } from '@/engine';
import { ECONOMY } from '@/engine/collection';
import type { Transaction } from '../../platform/db';
import { Refusal } from '../../platform/refusal';
import { post } from './ledger';
import { mint } from './mint';
import { purses } from './tables';

export function starterDeck(id: string = CURRENT_RULESET.starters[0].id): Recipe {
  const starter = CURRENT_RULESET.starters.find((deck) => deck.id === id);
  if (!starter) throw new Refusal('BAD_REQUEST', 'There is no such starter deck.');
  return starter;
}

/** Gives a new account its starter copies and its welcome packs. */
export async function welcome(tx: Transaction, accountId: string, starter: string | undefined): Promise<void> {
  const orders = plainCopies(starterDeck(starter).cards).map((copy) => ({ ...copy, bound: true }));
  await tx.insert(purses).values({ accountId });
  const gained = (await mint(tx, accountId, 'starter', orders)).map(({ id }) => id);
  await post(tx, { accountId, kind: 'welcome', requestId: 'welcome' }, { gained, boundPacks: ECONOMY.welcomePacks });
}
