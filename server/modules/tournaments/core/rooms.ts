// The pages that follow each tournament. When it changes, this server reads it once, and works out one message for all
// the pages that had the same report and have the same clearance.
import { coalesced } from '@/server/platform/coalesce';
import { type Database, isUnavailable } from '@/server/platform/db';
import type { Hints } from '@/server/platform/hints';
import type { Log } from '@/server/platform/log';
import { changedFields, newsBetween, type TournamentNews } from './changes';
import { type Clearance, clearanceOf } from './naming';
import {
  type OwnPart,
  ownPartOf,
  readFacts,
  type SharedPart,
  sharedPartOf,
  type TournamentFacts,
  type TournamentReport,
} from './report';
import { TOURNAMENT_CHANGED } from './store';

/** A round's results come in bursts. */
const REST_MS = 400;

function memo<Key, Value>(kept: Map<Key, Value>, key: Key, make: () => Value): Value {
  const value = kept.get(key) ?? make();
  kept.set(key, value);
  return value;
}

/** One reading of a tournament, with what has been worked out from it. */
export class Reading {
  readonly #byClearance = new Map<
    Clearance,
    { part: SharedPart; news: Map<SharedPart, { news: TournamentNews; json: string }> }
  >();

  constructor(readonly facts: TournamentFacts) {}

  /** The reader's shared part now, and the news that leads to it from `before`. */
  after(before: SharedPart, readerId: string | undefined): { part: SharedPart; news: TournamentNews; json: string } {
    const { facts } = this;
    const clearance = clearanceOf(facts.tournament, facts.names, readerId);
    const { part, news } = memo(this.#byClearance, clearance, () => ({
      part: sharedPartOf(facts, clearance),
      news: new Map(),
    }));
    const made = memo(news, before, () => {
      const news = newsBetween(before, part);
      // A page counts down from the moment of each message, so each tells the time.
      Object.assign(news.fields, { now: part.now, remainingMs: part.remainingMs });
      return { news, json: JSON.stringify(news) };
    });
    return { part, ...made };
  }
}

const tellsOnlyTheTime = ({ fields, standings, order, pairings, log }: TournamentNews): boolean =>
  !standings && !order && !pairings && !log && Object.keys(fields).length === 2;

/** A listener that keeps one page's report up to date, beginning with `report`. */
export function reportFollower(
  report: TournamentReport,
  readerId: string | undefined,
  send: (json: string) => void,
): (reading: Reading) => void {
  let shared: SharedPart = report;
  let own: OwnPart = { me: report.me, invited: report.invited };
  return (reading) => {
    const { part, news, json } = reading.after(shared, readerId);
    const ownNow = ownPartOf(reading.facts, readerId);
    const ownNews = changedFields(own, ownNow);
    [shared, own] = [part, ownNow];
    if (Object.keys(ownNews).length > 0) send(JSON.stringify({ ...news, fields: { ...news.fields, ...ownNews } }));
    else if (!tellsOnlyTheTime(news)) send(json);
  };
}

export class TournamentRooms {
  readonly #rooms = new Map<
    string,
    { listeners: Set<(reading: Reading) => void>; read: () => void; stop: () => void }
  >();

  constructor(
    private readonly db: Database,
    private readonly hints: Hints,
    private readonly log: Log,
  ) {}

  /** Calls `listener` with a fresh reading soon, and after each change. Returns the function that stops. */
  join(id: string, listener: (reading: Reading) => void): () => void {
    const { listeners, read, stop } = memo(this.#rooms, id, () => this.#open(id));
    listeners.add(listener);
    read();
    return () => {
      if (!listeners.delete(listener) || listeners.size > 0) return;
      this.#rooms.delete(id);
      stop();
    };
  }

  /** A job. It covers for lost hints, and for what changes without one, such as a player's name. */
  recheck(): void {
    for (const { read } of this.#rooms.values()) read();
  }

  #open(id: string) {
    const listeners = new Set<(reading: Reading) => void>();
    const read = coalesced(async () => {
      // A page that joins during the read may have a newer report, so it waits for the next.
      const waiting = [...listeners];
      if (waiting.length === 0) return;
      try {
        const reading = new Reading(await readFacts(this.db, id));
        for (const listener of waiting) if (listeners.has(listener)) listener(reading);
      } catch (err) {
        this.log[isUnavailable(err) ? 'debug' : 'error']({ err, id }, 'Could not read a tournament for its pages');
      }
    }, REST_MS);
    return { listeners, read, stop: this.hints.subscribe(TOURNAMENT_CHANGED, id, read) };
  }
}
