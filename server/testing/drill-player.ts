import { randomUUID } from 'node:crypto';
import { setTimeout as sleep } from 'node:timers/promises';
import { isDeepStrictEqual } from 'node:util';
import { isTRPCClientError } from '@trpc/client';
import type WebSocket from 'ws';
import type { Command, Random } from '@/engine';
import { type Account, socketClient } from './client';
import { pileOn } from './long-game';
import { aggressive } from './strategy';

export interface Tally {
  /** Every move that a server acknowledged. */
  moves: { gameId: string; seq: number; command: Command }[];
  games: Set<string>;
  packs: number;
  trades: number;
  problems: string[];
}

/** Undefined if there was no answer. */
const codeOf = (error: unknown): string | undefined => (isTRPCClientError(error) ? error.data?.code : undefined);
const isTransient = (error: unknown) => [undefined, 'SERVICE_UNAVAILABLE'].includes(codeOf(error));

/** A player who queues, plays, opens packs and trades over a socket, and tries again as a page would. */
export class DrillPlayer {
  readonly #client;
  readonly #stopped = new AbortController();
  readonly #whenStopped = new Promise<undefined>((stop) => (this.#stopped.signal.onabort = () => stop(undefined)));

  constructor(
    readonly account: Account,
    anyServer: () => string,
    private readonly tally: Tally,
    private readonly random: Random,
    /** In this game the player uses `pileOn`. In any other it attacks the opponent directly. */
    private readonly longGameId?: string,
  ) {
    this.#client = socketClient(anyServer, account.cookie);
  }

  cutSocket() {
    (this.#client.socket.connection?.ws as unknown as WebSocket | undefined)?.terminate();
  }

  stop() {
    this.#stopped.abort();
  }

  /** With no `others` to queue and trade with, it plays only the games that it is given. */
  async run(others: DrillPlayer[] | null) {
    const { queue } = this.#client.api;
    while (!this.#stopped.signal.aborted) {
      const status = await this.#insist(() => queue.status.query());
      if (status?.state === 'playing') {
        await this.#play(status.gameId);
      } else if (status?.state === 'idle' && others) {
        await this.#openPack();
        await this.#trade(others[Math.floor(this.random() * others.length)]!.account.name);
        await this.#insist(() => queue.join.mutate({ deckId: this.account.deckId, mode: 'ranked' }));
      } else {
        await sleep(200);
      }
    }
    await this.#client.socket.close();
  }

  /** Repeats a call until it is answered. A refusal gives undefined, and a fault of the server's is a problem. */
  async #insist<T>(call: () => Promise<T>): Promise<T | undefined> {
    while (!this.#stopped.signal.aborted) {
      try {
        return await Promise.race([call(), this.#whenStopped]);
      } catch (error) {
        if (codeOf(error) === 'INTERNAL_SERVER_ERROR') this.tally.problems.push(`${call}: ${error}`);
        if (!isTransient(error)) return undefined;
        await sleep(150);
      }
    }
  }

  /** Moves only on what the subscription brings, so a missed update stalls the game and fails the drill. */
  async #play(gameId: string) {
    const { game } = this.#client.api;
    let lastSeq: number | undefined;
    let subscription: { unsubscribe(): void } | undefined;
    const answer = async (seq: number, command: Command) => {
      const made = await this.#insist(() => game.submit.mutate({ gameId, seq, command }));
      if (made) this.tally.moves.push({ gameId, seq: made.seq, command });
    };
    const watch = () =>
      new Promise<void>((onComplete, onError) => {
        subscription = game.watch.subscribe(
          { gameId, lastEventId: lastSeq },
          {
            onComplete,
            onError,
            onData: ({ data: { seq, view, legal, result } }) => {
              if (seq !== (lastSeq ?? seq - 1) + 1) this.tally.problems.push(`Update ${seq} followed ${lastSeq}.`);
              lastSeq = seq;
              if (result) this.tally.games.add(gameId);
              if (legal.length > 0)
                void answer(seq, gameId === this.longGameId ? pileOn({ view, legal }) : aggressive(legal));
            },
          },
        );
      });
    await this.#insist(watch);
    subscription?.unsubscribe();
  }

  async #openPack() {
    const { collection } = this.#client.api;
    const [purchase, opening] = [{ requestId: randomUUID() }, { requestId: randomUUID() }];
    await this.#insist(() => collection.buyPack.mutate(purchase));
    const pack = await this.#insist(() => collection.openPack.mutate(opening));
    const again = await this.#insist(() => collection.openPack.mutate(opening));
    if (pack) this.tally.packs++;
    if (pack && again && !isDeepStrictEqual(pack.cards, again.cards)) this.tally.problems.push('A pack opened twice.');
  }

  async #trade(to: string) {
    const { trade } = this.#client.api;
    for (const { id } of (await this.#insist(() => trade.inbox.query())) ?? []) {
      if (await this.#insist(() => trade.accept.mutate({ id }).then(() => true))) this.tally.trades++;
    }
    const binders = await this.#insist(() => trade.binders.query({ name: to }));
    if (!binders) return;
    const [give, get] = [binders.mine, binders.theirs].map((copies) => copies.slice(0, 1).map(({ id }) => id));
    const offer = { requestId: randomUUID(), to, give: give!, get: get! };
    await this.#insist(() => trade.offer.mutate(offer));
  }
}
