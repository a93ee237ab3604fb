import { LRUCache } from 'lru-cache';
import pLimit from 'p-limit';
import type { Database } from '@/server/platform/db';
import { hint, type Hints } from '@/server/platform/hints';
import { Listeners } from '@/server/platform/listeners';
import type { Log } from '@/server/platform/log';
import { extend, type Game } from './game';
import { GroupCommit } from './group-commit';
import { type News, readNewMoves, readOpening } from './log';
import { advance } from './position';
import { MOVED, OFFER_CHANGED } from './topics';

const MOST_GAMES = 10_000;
/** A game that nobody has touched or watched for this long is dropped, and rebuilt from its log when needed. */
const IDLE_MS = 30_000;
/** Two readings of one deadline differ by the time that their queries took. A larger difference means an outage. */
const DRIFT_MS = 1000;

/** Fewer than the database's connections. So a rush of endings waits here, where nothing times out, and moves go on. */
const MOST_ENDINGS_AT_ONCE = 6;

/** The games that this server has in memory, and those who watch them. */
export class GameCache {
  readonly commits: GroupCommit;
  readonly inTurnToEnd = pLimit(MOST_ENDINGS_AT_ONCE);
  readonly #games = new LRUCache<string, Game>({ max: MOST_GAMES, ttl: IDLE_MS, updateAgeOnGet: true });
  readonly #turns = new Map<string, Promise<unknown>>();
  readonly #watchers = new Listeners<Game>();
  readonly #moveListeners = new Set<(game: Game) => void>();

  constructor(
    private readonly db: Database,
    private readonly hints: Hints,
    private readonly log: Log,
  ) {
    this.commits = new GroupCommit(db);
  }

  get size(): number {
    return this.#games.size;
  }

  /** Runs `work` on a game when all earlier work on it here is done. Only such work may change the game. */
  exclusively<T>(id: string, work: (game: Game) => T | Promise<T>): Promise<T> {
    const run = async (): Promise<T> => work(this.#games.get(id) ?? (await this.#load(id)));
    const turn = this.#turns.get(id)?.then(run, run) ?? run();
    this.#turns.set(id, turn);
    const leave = (): void => void (this.#turns.get(id) === turn && this.#turns.delete(id));
    turn.then(leave, leave);
    return turn;
  }

  /** The game as this server last saw it. */
  async known(id: string): Promise<Game> {
    return this.#games.get(id) ?? this.exclusively(id, (game) => game);
  }

  /** The game with every move that has been committed. */
  fresh(id: string): Promise<Game> {
    if (!this.#games.has(id) && !this.#turns.has(id)) return this.known(id);
    return this.exclusively(id, (game) => this.catchUp(game));
  }

  /** Reads what other servers have written. Call it only inside `exclusively`. */
  async catchUp(game: Game): Promise<Game> {
    if (game.head.state.result) return game;
    const [news] = await readNewMoves(this.db, [game]);
    if (!news || !isNews(game, news)) return game;
    if (news.moves.length > 0) extend(game, news.moves, advance(game.head, news.moves).to);
    game.timing = news.timing;
    this.#watchers.call(game.id, game);
    return game;
  }

  /** Tells everyone of a move that this server has committed. */
  moved(game: Game): void {
    this.#watchers.call(game.id, game);
    hint(this.db, MOVED, game.id, game.head.seq);
    for (const listener of this.#moveListeners) listener(game);
  }

  /** Calls `listener` after each move that this server commits, in any game. */
  onMove(listener: (game: Game) => void): void {
    this.#moveListeners.add(listener);
  }

  /** Calls `listener` when the game's head or timing changes, on whichever server. Returns the way to stop. */
  watch(id: string, listener: (game: Game) => void): () => void {
    const stops = [
      this.#watchers.add(id, listener),
      this.hints.subscribe(MOVED, id, (seq) => {
        if (seq > (this.#games.peek(id)?.head.seq ?? -1)) this.#refresh(id, seq);
      }),
      this.hints.subscribe(OFFER_CHANGED, id, () => this.#refresh(id, Infinity)),
    ];
    return () => stops.forEach((stop) => stop());
  }

  /** Covers for lost hints, by comparing every watched game with its log. */
  async recheck(): Promise<void> {
    this.#games.purgeStale();
    const live = new Map<string, Game>();
    for (const id of this.#watchers.subjects()) {
      const game = this.#games.get(id);
      if (!game) this.#refresh(id, Infinity);
      else if (game.timing) live.set(id, game);
    }
    if (live.size === 0) return;
    for (const news of await readNewMoves(this.db, [...live.values()])) {
      const game = live.get(news.id);
      if (game?.head.seq === news.after && isNews(game, news)) this.#refresh(news.id, Infinity);
    }
  }

  #refresh(id: string, seq: number): void {
    this.exclusively(id, (game) => (game.head.seq < seq ? this.catchUp(game) : game)).catch((err: unknown) =>
      this.log.debug({ err, gameId: id }, 'Could not catch up; the next recheck will'),
    );
  }

  async #load(id: string): Promise<Game> {
    const game = await this.catchUp(await readOpening(this.db, id));
    this.#games.set(id, game);
    return game;
  }
}

function isNews({ timing }: Game, news: News): boolean {
  if (news.moves.length > 0 || !timing || !news.timing) return true;
  const offerChanged = timing.drawOffer !== news.timing.drawOffer || timing.drawDeclined !== news.timing.drawDeclined;
  return offerChanged || Math.abs(timing.expiresAt - news.timing.expiresAt) > DRIFT_MS;
}
