import { CURRENT_RULESET } from '@/engine';
import { counted } from '@/engine/text';
import { writeBackup } from '../platform/backup';
import { accountNamed, renameAccount, setBanned, setPassword } from '../features/accounts';
import { auditLedger, grantPacks } from '../features/collection';
import { setCardBanned } from '../features/commitments';
import { listBans } from '../features/decks';
import { awardPrizes } from '../features/events';
import { auditGames } from '../features/games';
import { withdrawFromPlay } from '../features/membership';
import { auditRatings } from '../features/ratings';
import type { Log } from '../platform/log';
import { randomId } from '../platform/random-id';
import { Refusal } from '../platform/refusal';
import { StartError } from '../platform/start-error';
import type { OperatorServices } from './services';

export interface Answer {
  ok: boolean;
  text: string;
}

const MOST_PACKS = 1000;

type Task = (services: OperatorServices, first: string, second: string) => Promise<string>;

const TASKS = {
  async 'reset-password'({ db }, name) {
    const password = randomId();
    await setPassword(db, await accountNamed(db, name), password);
    return `The new password of ${name} is ${password}`;
  },

  async ban(services, name) {
    const accountId = await accountNamed(services.db, name);
    await setBanned(services.db, accountId, true);
    await withdrawFromPlay(services, accountId);
    return `${name} is banned.`;
  },

  async unban({ db }, name) {
    await setBanned(db, await accountNamed(db, name), false);
    return `${name} may play again.`;
  },

  async rename({ db }, name, wanted) {
    await renameAccount(db, await accountNamed(db, name), wanted);
    return `${name} is now called ${wanted}.`;
  },

  async 'grant-packs'({ db }, name, count) {
    if (!/^[1-9]\d*$/.test(count) || Number(count) > MOST_PACKS) {
      throw new StartError(`COUNT must be a whole number from 1 to ${MOST_PACKS}.`);
    }
    await grantPacks(db, await accountNamed(db, name), Number(count));
    return `${name} has ${count} more ${count === '1' ? 'pack' : 'packs'}.`;
  },

  async award({ db }, event, list) {
    if (!/^[1-9]\d{0,2}(,[1-9]\d{0,2})*$/.test(list)) {
      throw new StartError('PACKS must be counts from 1 to 999, first place first, such as 5,3,1.');
    }
    const id = /events\/(\w+)/.exec(event)?.[1] ?? event;
    return `Gave prizes to ${counted(await awardPrizes(db, id, list.split(',').map(Number)), 'player')}.`;
  },

  async 'ban-card'({ db }, card) {
    return `${(await setCardBanned(db, card, true)).name} is banned from the queues.`;
  },

  async 'unban-card'({ db }, card) {
    return `${(await setCardBanned(db, card, false)).name} may be played in the queues.`;
  },

  async 'banned-cards'({ db }) {
    return (await listBans(db)).map((id) => CURRENT_RULESET.card(id).name).join('\n') || 'No card is banned.';
  },

  async audit({ db }) {
    const problems = await db.transaction(
      async (tx) => [...(await auditGames(tx)), ...(await auditRatings(tx)), ...(await auditLedger(tx))],
      {
        isolationLevel: 'repeatable read',
      },
    );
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

export function answerForFailure(log: Log, task: string, err: unknown): Answer {
  if (err instanceof Refusal || err instanceof StartError) return { ok: false, text: err.message };
  log.error({ err, task }, "An operator's command failed");
  return { ok: false, text: 'That failed. The log has the cause.' };
}

export async function performTask(
  services: OperatorServices,
  name: TaskName,
  [first = '', second = '']: string[],
): Promise<Answer> {
  const task: Task = TASKS[name];
  try {
    return { ok: true, text: await task(services, first, second) };
  } catch (error) {
    return answerForFailure(services.log, name, error);
  }
}
