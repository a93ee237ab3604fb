import { accountNamed, renameAccount, setBanned, setPassword } from '../features/accounts';
import { writeBackup } from '../backup';
import { auditLedger, grantPacks } from '../features/collection';
import { auditGames } from '../features/games';
import { withdrawFromPlay } from '../features/membership';
import { randomId } from '../platform/random-id';
import { Refusal } from '../platform/refusal';
import type { Runtime } from '../runtime';
import { StartError } from '../platform/start-error';

export interface Answer {
  ok: boolean;
  text: string;
}

const MOST_PACKS = 1000;

type Task = (runtime: Runtime, first: string, second: string) => Promise<string>;

const TASKS = {
  async 'reset-password'(runtime, name) {
    const password = randomId();
    await setPassword(runtime, await accountNamed(runtime.db, name), password);
    return `The new password of ${name} is ${password}`;
  },

  async ban(runtime, name) {
    const accountId = await accountNamed(runtime.db, name);
    await setBanned(runtime, accountId, true);
    await withdrawFromPlay(runtime, accountId);
    return `${name} is banned.`;
  },

  async unban(runtime, name) {
    await setBanned(runtime, await accountNamed(runtime.db, name), false);
    return `${name} may play again.`;
  },

  async rename(runtime, name, wanted) {
    await renameAccount(runtime, await accountNamed(runtime.db, name), wanted);
    return `${name} is now called ${wanted}.`;
  },

  async 'grant-packs'({ db }, name, count) {
    if (!/^[1-9]\d*$/.test(count) || Number(count) > MOST_PACKS) {
      throw new StartError(`COUNT must be a whole number from 1 to ${MOST_PACKS}.`);
    }
    await grantPacks(db, await accountNamed(db, name), Number(count));
    return `${name} has ${count} more ${count === '1' ? 'pack' : 'packs'}.`;
  },

  async audit({ db }) {
    const problems = await db.transaction(async (tx) => [...(await auditGames(tx)), ...(await auditLedger(tx))], {
      isolationLevel: 'repeatable read',
    });
    if (problems.length > 0) throw new StartError(['The audit found problems:', ...problems].join('\n'));
    return 'Every game replays, every rating adds up, and the ledger balances.';
  },

  async backup({ db }, file) {
    return `Wrote ${await writeBackup(db, file)} rows to ${file}.`;
  },
} satisfies Record<string, Task>;

export type TaskName = keyof typeof TASKS;

export function isTask(name: string): name is TaskName {
  return Object.hasOwn(TASKS, name);
}

export async function performTask(
  runtime: Runtime,
  name: TaskName,
  [first = '', second = '']: string[],
): Promise<Answer> {
  const task: Task = TASKS[name];
  try {
    return { ok: true, text: await task(runtime, first, second) };
  } catch (error) {
    if (error instanceof Refusal || error instanceof StartError) return { ok: false, text: error.message };
    runtime.log.error({ err: error, task: name }, "An operator's command failed");
    return { ok: false, text: 'That failed. The log has the cause.' };
  }
}
