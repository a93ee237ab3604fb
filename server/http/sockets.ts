import { type IncomingMessage, STATUS_CODES } from 'node:http';
import type { Duplex } from 'node:stream';
import { getWSConnectionHandler } from '@trpc/server/adapters/ws';
import { getHTTPStatusCodeFromError } from '@trpc/server/http';
import { type WebSocket, WebSocketServer } from 'ws';
import { SocketAllowance } from '../api/socket-allowance';
import { appRouter } from '../modules';
import { countsAsHere, endedAmong, noteTokenUse, onSessionEnd, resolveSession, type Session } from '../modules/account';
import type { Services } from '../modules/module';
import { Refusal } from '../platform/refusal';
import { siteSettingsOf, onSiteClosed } from '../platform/site-settings';
import { asRefusal, logFailure } from './errors';
import { addressOf, isCrossSite } from './guards';
import { Pings } from './pings';
import { Stream } from './stream';

const MOST_FRAME_BYTES = 16 * 1024;
const MOST_PER_ACCOUNT = 12;
const MOST_SIGNED_OUT_PER_ADDRESS = 200;
/** A client with this much waiting for it has stopped reading. */
const MOST_UNREAD_BYTES = 4 * 1024 * 1024;

/** The close code that tells the page that its session is over, so reconnecting will not help. */
const SESSION_ENDED = 4401;
const RESTARTING = 1012;
const BAD_MESSAGE = 1008;
/** After a gap in the hints, pages are told to read again at this pace, so that they don't all ask at once. */
const REFRESH_EVERY_MS = 5;

interface Client {
  viewer: Session | null;
  address: string;
  allowance: SocketAllowance;
  stream?: Stream;
}

/** Drops a client that has stopped reading, and lets the messages of one tick leave in one write. */
function guardSending(socket: WebSocket, stream: Duplex): void {
  const send = socket.send.bind(socket);
  const uncork = (): void => stream.uncork();
  socket.send = (data: string): void => {
    if (socket.bufferedAmount > MOST_UNREAD_BYTES) return socket.terminate();
    if (!stream.writableCorked) {
      stream.cork();
      process.nextTick(uncork);
    }
    send(data);
  };
}

/** The WebSocket: who may open one, and when it is closed. A page's carries its `Stream`, and a program's speaks tRPC. */
export class Sockets {
  readonly pings = new Pings();
  readonly #server = new WebSocketServer({ noServer: true, clientTracking: false, maxPayload: MOST_FRAME_BYTES });
  readonly #clients = new Map<WebSocket, Client>();
  /** How many sockets each account has open, and each address signed out. */
  readonly #counts = new Map<string, number>();
  #wasMembersOnly = false;
  readonly #serve: (socket: WebSocket, request: IncomingMessage) => void;
  readonly #owed = new Set<Stream>();
  #refreshing: NodeJS.Timeout | undefined;

  constructor(
    private readonly services: Services,
    private readonly secret: string,
  ) {
    this.#serve = getWSConnectionHandler({
      wss: this.#server,
      router: appRouter,
      onError: (failure) => logFailure(services.log, failure),
      createContext: ({ res }) => {
        const client = this.#clients.get(res);
        if (!client) throw new Refusal('UNAUTHORIZED', 'socket-closed', 'The socket has closed.');
        return { services, viewer: client.viewer, address: client.address, allowance: client.allowance };
      },
    });
    onSiteClosed(services.hints, () => this.#endSignedOut());
    services.hints.onGap(() => this.#refreshStreams());
  }

  /** Pages that are not at a table come first: one of them may have missed the start of its game. */
  #refreshStreams(): void {
    const streams = [...this.#clients.values()].flatMap(({ stream }) => stream ?? []);
    for (const stream of streams.sort((a, b) => Number(a.isAtTable) - Number(b.isAtTable))) this.#owed.add(stream);
    clearInterval(this.#refreshing);
    this.#refreshing = setInterval(() => {
      const [next] = this.#owed;
      if (!next) return clearInterval(this.#refreshing);
      this.#owed.delete(next);
      next.refresh();
    }, REFRESH_EVERY_MS).unref();
  }

  async upgrade(request: IncomingMessage, stream: Duplex, head: Buffer): Promise<void> {
    const { db, settings, limits, log } = this.services;
    stream.on('error', () => stream.destroy());
    try {
      const address = addressOf(request, settings);
      if (isCrossSite(request, settings))
        throw new Refusal('FORBIDDEN', 'cross-site', 'Sockets from other sites are refused.');
      await limits.spend('address', address);
      const viewer = await resolveSession(db, this.secret, request.headers);
      const most = viewer ? MOST_PER_ACCOUNT : MOST_SIGNED_OUT_PER_ADDRESS;
      const full = (this.#counts.get(viewer?.id ?? address) ?? 0) >= most;
      if (full && settings.rateLimits)
        throw new Refusal('TOO_MANY_REQUESTS', 'too-many-sockets', 'Too many sockets. Close some tabs.');
      this.#server.handleUpgrade(request, stream, head, (socket) => {
        guardSending(socket, stream);
        const client = { viewer, address, allowance: new SocketAllowance(settings.rateLimits, stream) };
        this.#admit(socket, client);
        const query = new URLSearchParams(request.url?.split('?')[1]);
        // A page names the account that it was loaded for, or none. It must not go on as a visitor, or as someone else.
        const pageOwner = query.get('stream');
        if (pageOwner === null || viewer?.token) this.#serve(socket, request);
        else if (pageOwner && pageOwner !== viewer?.id) this.#end(socket);
        else this.#openStream(socket, client, query.get('since'));
      });
    } catch (error) {
      const refusal = asRefusal(log, error);
      const status = getHTTPStatusCodeFromError(refusal);
      const reply = `HTTP/1.1 ${status} ${STATUS_CODES[status]}\r\nConnection: close\r\n\r\n${refusal.message}`;
      stream.end(reply, () => stream.destroy());
    }
  }

  /** Covers for a lost hint that a session has ended, or that the site has been closed. */
  async recheckSessions(): Promise<void> {
    // Drop signed-out sockets only when the site becomes members-only. Any opened since, such as a projector's, could
    // subscribe only to what an outsider may see.
    const { membersOnly } = await siteSettingsOf(this.services);
    if (membersOnly && !this.#wasMembersOnly) this.#endSignedOut();
    this.#wasMembersOnly = membersOnly;
    const sessions = [...this.#clients.values()].flatMap(({ viewer }) => viewer ?? []);
    if (sessions.length === 0) return;
    const ended = await endedAmong(this.services.db, sessions);
    for (const [socket, { viewer }] of this.#clients) if (viewer && ended.has(viewer.sessionId)) this.#end(socket);
    await noteTokenUse(this.services.db, sessions);
  }

  /** Clients reconnect, to this server's successor or to another. */
  closeAll(): void {
    for (const socket of this.#clients.keys()) socket.close(RESTARTING, 'The server is restarting.');
  }

  #admit(socket: WebSocket, client: Client): void {
    const { presence, hints, metrics } = this.services;
    const { viewer, address } = client;
    this.#clients.set(socket, client);
    this.pings.add(socket);
    metrics.sockets.inc();
    const onClose = [this.#count(viewer?.id ?? address)];
    if (viewer) onClose.push(onSessionEnd(hints, viewer, () => this.#end(socket)));
    if (viewer && countsAsHere(viewer)) onClose.push(presence.enter(viewer.id));

    socket.on('error', () => socket.terminate());
    socket.once('close', () => {
      this.#clients.delete(socket);
      metrics.sockets.dec();
      client.stream?.close();
      for (const leave of onClose) leave();
    });
  }

  #openStream(socket: WebSocket, client: Client, mark: string | null): void {
    const { viewer, address, allowance } = client;
    const stream = new Stream(
      { services: this.services, viewer, address, allowance },
      (text) => socket.send(text),
      mark,
    );
    client.stream = stream;
    socket.on('message', (text) => {
      try {
        stream.receive(String(text));
      } catch {
        socket.close(BAD_MESSAGE, 'That is not a request, or is one too many.');
      }
    });
  }

  #count(owner: string): () => void {
    const add = (change: number): void => {
      const count = (this.#counts.get(owner) ?? 0) + change;
      if (count > 0) this.#counts.set(owner, count);
      else this.#counts.delete(owner);
    };
    add(1);
    return () => add(-1);
  }

  #endSignedOut(): void {
    for (const [socket, { viewer }] of this.#clients) if (!viewer || viewer.guest) this.#end(socket);
  }

  #end(socket: WebSocket): void {
    // A client may go on sending while it puts off the closing handshake.
    this.#clients.get(socket)?.allowance.revoke();
    setImmediate(() => socket.close(SESSION_ENDED, 'Your session has ended.'));
  }
}
