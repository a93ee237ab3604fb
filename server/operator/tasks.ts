import { CURRENT_RULESET } from '@/engine';
import { counted } from '@/engine/text';
import { ROLES } from '../modules/account';
import { listBans } from '../modules/collection';
import * as staff from '../modules/host';
import type { Services } from '../modules/module';
import { describeSkipped, writeBackup } from '../platform/backup';
import type { Log } from '../platform/log';
import { Refusal } from '../platform/refusal';
import { originOf } from '../platform/settings';
import { StartError } from '../platform/start-error';

export interface Answer {
  ok: boolean;
  text: string;
}

/** The log shows these as done from the shell. */
const on = (name: string): staff.StaffOrder => ({ actor: null, name });

type Task = (services: Services, first: string, second: string) => Promise<string>;

const TASKS = {
  async 'host-link'({ db, settings }) {
    return `Whoever opens this within a day becomes a host:\n${originOf(settings)}${await staff.newClaimPath(db)}`;
  },

  async role({ db }, name, wanted) {
    const role = ROLES.find((each) => each === wanted);
    if (!role) throw new StartError(`ROLE must be one of ${ROLES.join(', ')}.`);
    await staff.giveRole(db, on(name), role);
    return `${name} is now a ${role}.`;
  },

  async 'reset-password'({ db }, name) {
    return `The new password of ${name} is ${await staff.resetPassword(db, on(name))}`;
  },

  async ban(services, name) {
    await staff.changeBan(services, on(name), true);
    return `${name} is banned.`;
  },

  async unban(services, name) {
    await staff.changeBan(services, on(name), false);
    return `${name} may play again.`;
  },

  async rename({ db }, name, wanted) {
    await staff.renamePlayer(db, on(name), wanted);
    return `${name} is now called ${wanted}.`;
  },

  async 'delete-account'(services, name) {
    await staff.deletePlayer(services, on(name));
    return `The account of ${name} is deleted.`;
  },

  async 'grant-packs'({ db }, name, count) {
    if (!/^[1-9]\d*$/.test(count) || Number(count) > staff.MOST_PACKS_GRANTED) {
      throw new StartError(`COUNT must be a whole number from 1 to ${staff.MOST_PACKS_GRANTED}.`);
    }
    await staff.givePacks(db, on(name), Number(count));
    return `${name} has ${count} more ${count === '1' ? 'pack' : 'packs'}.`;
  },

  async award({ db }, event, list) {
    if (!/^[1-9]\d{0,2}(,[1-9]\d{0,2})*$/.test(list)) {
      throw new StartError('PACKS must be counts from 1 to 999, first place first, such as 5,3,1.');
    }
    const id = /events\/(\w+)/.exec(event)?.[1] ?? event;
    return `Gave prizes to ${counted(await staff.givePrizes(db, null, id, list.split(',').map(Number)), 'player')}.`;
  },

  async 'ban-card'(services, card) {
    return `${await staff.changeCardBan(services, null, card, true)} is banned from the queues.`;
  },

  async 'unban-card'(services, card) {
    return `${await staff.changeCardBan(services, null, card, false)} may be played in the queues.`;
  },

  async 'banned-cards'({ db }) {
    return (await listBans(db)).map((id) => CURRENT_RULESET.card(id).name).join('\n') || 'No card is banned.';
  },

  async audit({ db, modules }) {
    const problems: string[] = [];
    const audits = modules.flatMap((module) => module.audits ?? []);
    await db.transaction(
      async (tx) => {
        for (const audit of audits) problems.push(...(await audit(tx)));
      },
      { isolationLevel: 'repeatable read' },
    );
    if (problems.length > 0) throw new StartError(['The audit found problems:', ...problems].join('\n'));
    return 'Every game replays, every rating adds up, and the ledger balances.';
  },

  async backup({ db }, file) {
    const copied = await writeBackup(db, file);
    return `Wrote ${copied.rows} rows to ${file}.${describeSkipped(copied)}`;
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
  services: Services,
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
