import type { FollowUp, Services } from '@/server/modules/module';
import type { Transaction } from '@/server/platform/db';
import { lockAccounts } from '../accounts';

/**
 * Takes an account out of play by calling every module's `onWithdraw`, and repeats until none has a follow-up.
 * `onceOut` runs in that last transaction, under the account's lock, so no game can start in between.
 */
export async function withdrawAccount(
  services: Services,
  accountId: string,
  onceOut?: (tx: Transaction) => Promise<void>,
): Promise<void> {
  const followUps: FollowUp[] = [];
  await services.db.transaction(async (tx) => {
    await lockAccounts(tx, [accountId]);
    for (const { onWithdraw } of services.modules) {
      const followUp = await onWithdraw?.(tx, accountId);
      if (followUp) followUps.push(followUp);
    }
    if (followUps.length === 0) await onceOut?.(tx);
  });
  for (const followUp of followUps) await followUp(services);
  if (followUps.length > 0) await withdrawAccount(services, accountId, onceOut);
}

/** The highest module erases first, because it may still need what the lower ones keep, such as the name. */
export function deleteAccount(services: Services, accountId: string): Promise<void> {
  return withdrawAccount(services, accountId, async (tx) => {
    for (const { erase } of services.modules.toReversed().flatMap(({ accountData }) => accountData)) {
      if (typeof erase !== 'string') await erase(tx, accountId);
    }
  });
}
