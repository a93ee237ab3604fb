// An account's coming and going, across every feature that keeps something of it.
import type { Database } from '../../platform/db';
import type { Limits } from '../../platform/limits';
import { Refusal } from '../../platform/refusal';
import type { Settings } from '../../platform/settings';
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
import { concede, dropTicket, eraseDeckNames, type GameServices, liveGameOf } from '../games';
import { exportHistory } from '../history';
import { eraseNotices, listNotices } from '../inbox';
import { standingOf } from '../ratings';
import { eraseRecord } from '../statistics';
import { exportTrades, withdrawTrades } from '../trades';

export interface SignUp {
  name: string;
  password: string;
  inviteCode?: string;
  /** The id of a starter deck. */
  starter?: string;
}

export async function signUp(
  { db, limits, settings }: { db: Database; limits: Limits; settings: Settings },
  address: string,
  form: SignUp,
): Promise<{ recoveryCode: string }> {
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
export async function withdrawFromPlay(services: GameServices, accountId: string): Promise<void> {
  const { db } = services;
  await dropTicket(db, accountId);
  await eraseChallenges(db, accountId);
  await withdrawTrades(db, accountId);
  const gameId = await liveGameOf(db, accountId);
  if (gameId) await concede(services, accountId, gameId);
}

export async function deleteAccount(services: GameServices, accountId: string): Promise<void> {
  await withdrawFromPlay(services, accountId);
  await services.db.transaction(async (tx) => {
    await lockAccounts(tx, [accountId]);
    await eraseDecks(tx, accountId);
    await eraseDeckNames(tx, accountId);
    await eraseRecord(tx, accountId);
    await eraseBlocks(tx, accountId);
    await eraseNotices(tx, accountId);
    await anonymiseAccount(tx, accountId);
  });
}

/** All that the site keeps about an account, but for its password and recovery code. */
export async function exportAccount(db: Database, { id, name }: Viewer): Promise<Record<string, unknown>> {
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
    notices: await listNotices(db, id),
  };
}
