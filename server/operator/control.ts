// The embedded database admits one process. While a server holds it, commands travel to that server over the socket
// that locks the data folder: one JSON request, the end of the stream, and one JSON answer.
import type { Server, Socket } from 'node:net';
import { z } from 'zod';
import type { OperatorServices } from './services';
import { type Answer, isTask, performTask, type TaskName } from './tasks';

const request = z.tuple([z.string(), z.array(z.string())]);
const answer = z.object({ ok: z.boolean(), text: z.string() });

/** Unlike iterating over the socket, this leaves it open for the answer. */
async function readJson(socket: Socket): Promise<unknown> {
  const chunks: Buffer[] = [];
  socket.on('data', (chunk) => chunks.push(chunk));
  await new Promise((done) => socket.once('end', done).once('close', done));
  try {
    return JSON.parse(Buffer.concat(chunks).toString());
  } catch {
    return undefined;
  }
}

export function answerOperators(control: Server, services: OperatorServices): void {
  async function answerOne(socket: Socket): Promise<void> {
    const [name = '', args = []] = request.safeParse(await readJson(socket)).data ?? [];
    socket.end(isTask(name) ? JSON.stringify(await performTask(services, name, args)) : '');
  }
  control.removeAllListeners('connection').on('connection', (socket) => {
    void answerOne(socket.on('error', () => socket.destroy()));
  });
}

export async function askOwner(socket: Socket, name: TaskName, args: string[]): Promise<Answer> {
  socket.on('error', () => socket.destroy()).end(JSON.stringify([name, args]));
  const busy = { ok: false, text: 'The process that holds the data folder is starting, stopping or busy. Try again.' };
  return answer.safeParse(await readJson(socket)).data ?? busy;
}
