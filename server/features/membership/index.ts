// An account's coming and going, across every feature that keeps something of it.
import {
  anonymiseAccount,
  createAccount,
  hashPassword,
  isSameSecret,
  lockAccounts,
  playerNamed,
  type Viewer,
} from '../accounts';
import { blockedNames, eraseBlocks } from '../blocks';
import { eraseChallenges } from '../challenges';
import { exportCollection, welcome } from '../collection';
import { eraseDecks, exportDecks, giveStarterDeck } from '../decks';
import { liveGameOf } from '../games';
import { concede, eraseDeckNames } from '../games';
import { exportHistory } from '../history';
import { leaveQueue } from '../matchmaking';
import { standingOf } from '../ratings';
import { Refusal } from '../../platform/refusal';
import type { Runtime } from '../../runtime';
import { eraseRecord } from '../statistics';
import { exportTrades, withdrawTrades } from '../trades';

export interface SignUp {
  name: string;
  password: string;
  inviteCode?: string;
  /** The id of a starter deck. */
  starter?: string;
}

export async function signUp(runtime: Runtime, address: string, form: SignUp): Promise<{ recoveryCode: string }> {
  const { db, limits, settings } = runtime;
  await limits.spend('signUp', address);
  if (settings.inviteCode && !isSameSecret(form.inviteCode?.trim() ?? '', settings.inviteCode)) {
    throw new Refusal('FORBIDDEN', 'That is not the invite code. Ask whoever runs this site.');
  }
  const passwordHash = await hashPassword(form.password);
  return db.transaction(async (tx) => {
    const { id, recoveryCode } = await createAccount(tx, form.name, passwordHash);
    await welcome(tx, id, form.starter);
    await giveStarterDeck(tx, id, form.starter);
    return { recoveryCode };
  });
}

/** Takes an account out of play, so that nobody is left waiting for it. */
export async function withdrawFromPlay(runtime: Runtime, accountId: string): Promise<void> {
  const { db } = runtime;
  await leaveQueue(runtime, accountId);
  await eraseChallenges(db, accountId);
  await withdrawTrades(runtime, accountId);
  const gameId = await liveGameOf(db, accountId);
  if (gameId) await concede(runtime, accountId, gameId);
}

export async function deleteAccount(runtime: Runtime, accountId: string): Promise<void> {
  await withdrawFromPlay(runtime, accountId);
  await runtime.db.transaction(async (tx) => {
    await lockAccounts(tx, [accountId]);
    await eraseDecks(tx, accountId);
    await eraseDeckNames(tx, accountId);
    await eraseRecord(tx, accountId);
    await eraseBlocks(tx, accountId);
    await anonymiseAccount(tx, accountId);
  });
  runtime.hints.publish('session', accountId, null);
}

/** All that the site keeps about an account, but for its password and recovery code. */
export async function exportAccount({ db }: Runtime, { id, name }: Viewer): Promise<Record<string, unknown>> {
  const { createdAt, privateHistory } = await playerNamed(db, name);
  const { rating, provisional, games } = await standingOf(db, id);
  return {
    format: 'sorcery-account',
    version: 1,
    account: { name, createdAt: createdAt.toISOString(), privateHistory },
    rating: { rating, provisional, games },
    blocked: await blockedNames(db, id),
    collection: await exportCollection(db, id),
    decks: await exportDecks(db, id),
    trades: await exportTrades(db, id),
    games: await exportHistory(db, id),
  };
}
