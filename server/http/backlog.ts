import type { ServerResponse } from 'node:http';
import { MOST_BODY_BYTES } from '../api/trpc';
import { Refusal } from '../platform/refusal';

const MOST_MEGABYTES = 32;
/** The memory charged for a request besides its body and its answer. At this size an address may have 500 open. */
const BYTES_A_REQUEST = 64_000;

function bytesHeldBy({ req: { headers }, writableLength }: ServerResponse): number {
  const body = headers['transfer-encoding'] ? Infinity : Number(headers['content-length'] ?? 0);
  return BYTES_A_REQUEST + Math.min(body, MOST_BODY_BYTES) + writableLength;
}

/** Bounds the memory that one address can hold, with bodies that it is slow to send and answers that it does not read. */
export class Backlog {
  readonly #open = new Map<string, Set<ServerResponse>>();

  admit(address: string, response: ServerResponse): void {
    const open = this.#open.get(address) ?? new Set();
    let bytes = 0;
    for (const other of open) bytes += bytesHeldBy(other);
    if (bytes >= MOST_MEGABYTES * 1e6) {
      throw new Refusal(
        'TOO_MANY_REQUESTS',
        'too-much-under-way',
        `This address has ${MOST_MEGABYTES} MB of requests and answers under way. Let them finish.`,
        { megabytes: MOST_MEGABYTES },
      );
    }
    // Listen on the socket too: a request queued behind another on its connection gets no close event of its own.
    const { socket } = response.req;
    const leave = (): void => {
      socket.off('close', leave);
      if (open.delete(response) && open.size === 0) this.#open.delete(address);
    };
    this.#open.set(address, open.add(response));
    response.once('close', leave);
    socket.setMaxListeners(0).once('close', leave);
  }
}
