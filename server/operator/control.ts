// The embedded database admits one process. While a server holds it, commands travel to that server over the socket
// that locks the data folder: one line of JSON each way.
import type { Server, Socket } from 'node:net';
import { createInterface } from 'node:readline';
import { z } from 'zod';
import type { Services } from '../modules/module';
import type { Connection } from '../platform/db';
import { examine, reportOf } from '../platform/doctor';
import type { HeavyTasks } from './heavy-tasks';
import { type Answer, answerForFailure, isTask, performTask } from './tasks';

const request = z.tuple([z.string(), z.array(z.string())]);
const answer = z.object({ ok: z.boolean(), text: z.string() });

export interface Owner {
  services: Services;
  connection: Connection;
  heavyTasks: HeavyTasks;
}

/** Undefined if the socket closes first, or the line is not JSON. */
async function readJson(socket: Socket): Promise<unknown> {
  const line = await new Promise<string>((resolve) => {
    const giveUp = (): void => resolve('');
    createInterface({ input: socket.once('close', giveUp) })
      .once('line', resolve)
      .once('close', giveUp)
      .on('error', giveUp);
  });
  try {
    return JSON.parse(line);
  } catch {
    return undefined;
  }
}

async function perform({ services, connection, heavyTasks }: Owner, name: string, args: string[]): Promise<Answer> {
  if (name === 'audit' || name === 'backup') return heavyTasks.perform(name, args);
  if (name === 'doctor') return reportOf(await examine(services.settings, connection));
  if (isTask(name)) return performTask(services, name, args);
  return { ok: false, text: 'The running server does not know that command. Restart it, if Sorcery was upgraded.' };
}

export function answerOperators(control: Server, owner: Owner): void {
  async function answerOne(socket: Socket): Promise<void> {
    const [name = '', args = []] = request.safeParse(await readJson(socket)).data ?? [];
    const given = await perform(owner, name, args).catch((error) => answerForFailure(owner.services.log, name, error));
    socket.end(`${JSON.stringify(given)}\n`);
  }
  control.removeAllListeners('connection').on('connection', (socket) => {
    void answerOne(socket.on('error', () => socket.destroy()));
  });
}

export async function askOwner(socket: Socket, name: string, args: string[]): Promise<Answer> {
  socket.on('error', () => socket.destroy()).write(`${JSON.stringify([name, args])}\n`);
  const given = answer.safeParse(await readJson(socket)).data;
  socket.destroy();
  return (
    given ?? { ok: false, text: 'The process that holds the data folder is starting, stopping or busy. Try again.' }
  );
}
