// The pages that follow each game. A message is made once for each kind of viewer, and shared only among that kind.
import type { Seat, Viewer } from '@/engine';
import type { Presence } from '@/server/modules/account';
import type { Hints } from '@/server/platform/hints';
import type { GameCache } from './cache';
import type { Game } from './game';
import { type Emote, EMOTED, statusOf, type TableStatus } from './table-news';
import { type GameProgress, progressSince } from './updates';

/** The answer of `game.poll`, and each message that follows it. It holds only what has changed. */
export interface TableNews {
  progress?: GameProgress;
  status?: TableStatus;
  said?: { seat: Seat; emote: Emote };
}

interface Onlooker {
  viewer: Viewer;
  /** The position that it has been sent. */
  seq: number;
  send(json: string): void;
}

class Audience {
  readonly onlookers = new Set<Onlooker>();
  /** Stands for the status that was last sent. */
  #version = '';

  constructor(
    private game: Game,
    private readonly presence: Presence,
  ) {}

  readonly update = (game = this.game): void => {
    this.game = game;
    const status = this.#statusIfChanged();
    const made = new Map<string, string>();
    for (const onlooker of this.onlookers) {
      const { viewer, seq } = onlooker;
      const behind = seq < this.game.head.seq;
      if (!behind && !status) continue;
      const kind = `${viewer} ${seq}`;
      const news = (): TableNews => ({ progress: behind ? progressSince(this.game, viewer, seq) : undefined, status });
      const json = made.get(kind) ?? JSON.stringify(news());
      made.set(kind, json);
      if (behind) onlooker.seq = this.game.head.seq;
      onlooker.send(json);
    }
  };

  readonly say = (said: TableNews['said']): void => {
    const json = JSON.stringify({ said });
    for (const { send } of this.onlookers) send(json);
  };

  /** Most moves leave the clock alone, but any move may start the wait for a claim again. */
  #statusIfChanged(): TableStatus | undefined {
    const status = statusOf(this.presence, this.game);
    const { timing, awaitedSince } = this.game;
    const { drawOffer, drawDeclined, connected, claimInMs } = status;
    const version = [timing?.expiresAt, drawOffer, drawDeclined, connected, claimInMs !== null && awaitedSince].join();
    if (version === this.#version) return undefined;
    this.#version = version;
    return status;
  }
}

export class Audiences {
  readonly #byGame = new Map<string, { audience: Audience; stops: (() => void)[] }>();

  constructor(
    private readonly games: GameCache,
    private readonly hints: Hints,
    private readonly presence: Presence,
  ) {}

  /** Sends all that happens after the onlooker's `seq`. Returns the function that stops. */
  join(game: Game, onlooker: Onlooker): () => void {
    const { audience, stops } = this.#byGame.get(game.id) ?? this.#open(game);
    audience.onlookers.add(onlooker);
    audience.update(game);
    return () => {
      if (!audience.onlookers.delete(onlooker) || audience.onlookers.size > 0) return;
      this.#byGame.delete(game.id);
      for (const stop of stops) stop();
    };
  }

  #open(game: Game) {
    const audience = new Audience(game, this.presence);
    const stops = [
      this.games.watch(game.id, audience.update),
      this.hints.subscribe(EMOTED, game.id, audience.say),
      ...game.accountIds.flatMap((id) => (id ? this.presence.watch(id, () => audience.update()) : [])),
    ];
    this.#byGame.set(game.id, { audience, stops });
    return { audience, stops };
  }
}
