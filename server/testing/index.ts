import { mock } from 'node:test';
import { afterAll, beforeAll, describe } from 'vitest';
import { createCaller } from '../modules';
import { playerNamed, resolveSession, type Role, seatGuest, setRole } from '../modules/account';
import { applyLateEndings } from '../modules/game';
import type { Services } from '../modules/module';
import type { Connection, Database } from '../platform/db';
import { connect } from '../platform/db/connect';
import { migrate } from '../platform/db/migrate';
import { createLog } from '../platform/log';
import { readSettings } from '../platform/settings';
import { beat } from '../platform/site-clock';
import { createServices } from '../services';
import { freshName, PASSWORD } from './client';
import { stopClock, takeOverClockOf } from './clock';
import { type DatabaseKind, emptyDatabase, migratedDatabase } from './databases';

export { PASSWORD };

/** A server without its HTTP side or its jobs, on a real database of its own. Rate limits are off. */
export class TestSite {
  services!: Services;
  #database!: Awaited<ReturnType<typeof emptyDatabase>>;
  readonly #opened: { services: Awaited<ReturnType<typeof createServices>>; connection: Connection }[] = [];

  /** Moves the clock on by so many milliseconds. */
  pass!: (ms: number) => Promise<void>;

  constructor(
    readonly kind: DatabaseKind,
    readonly movesClock = false,
  ) {}

  get db() {
    return this.services.db;
  }

  get connection() {
    return this.#opened[0]!.connection;
  }

  /** The procedures, for someone who is signed out. */
  get visitor() {
    return createCaller({ services: this.services, viewer: null, address: '127.0.0.1' });
  }

  /** With `fill`, the database starts with no tables, and that makes them. */
  async open(fill?: (db: Database) => Promise<unknown>) {
    const shadowsClock = this.movesClock && this.kind === 'postgres';
    this.#database = await (fill || shadowsClock ? emptyDatabase : migratedDatabase)(this.kind);
    if (shadowsClock) await takeOverClockOf(this.#database.env.DATABASE_URL);
    this.services = await this.anotherServer();
    await (fill ? fill(this.db) : this.db.transaction((tx) => migrate(tx)));
    await beat(this.db);
    if (this.movesClock) this.pass = stopClock(this.connection);
  }

  /** A server with an empty memory on the same database: a second copy, or this one after a restart. */
  async anotherServer(env: Record<string, string> = {}) {
    const settings = readSettings({ SORCERY_RATE_LIMITS: 'off', PORT: '0', ...this.#database.env, ...env });
    const log = createLog('error');
    const connection = (this.kind === 'embedded' && this.#opened[0]?.connection) || (await connect(settings, log));
    const services = await createServices(settings, connection, log);
    this.#opened.push({ services, connection });
    return services;
  }

  /** Signs up a player. `api` calls procedures as them, and `on(services)` does so on another server. */
  async player(chosen = freshName(), bot = false) {
    const { recoveryCode } = await this.visitor.account.signUp({ name: chosen, password: PASSWORD, bot });
    const { id, name } = await playerNamed(this.db, chosen);
    const on = (services: Services) =>
      createCaller({ services, viewer: { id, name, sessionVersion: 1 }, address: '127.0.0.1' });
    const api = on(this.services);
    return { id, name, recoveryCode, api, on, deckId: (await api.deck.list())[0]!.id };
  }

  /** Seats a guest, who can be used as a player can. */
  async guest(): Promise<TestPlayer> {
    const viewer = await seatGuest(this.services, '127.0.0.1');
    const on = (services: Services) => createCaller({ services, viewer, address: '127.0.0.1' });
    const api = on(this.services);
    return { id: viewer.id, name: viewer.name, recoveryCode: '', api, on, deckId: (await api.deck.list())[0]!.id };
  }

  /** Does what a job does a moment after a game ends: counts it, and awards its achievements. */
  settle() {
    return applyLateEndings(this.services);
  }

  bot() {
    return this.player(freshName(), true);
  }

  /** The procedures, for whoever holds this token. */
  async holding(token: string, services = this.services) {
    const viewer = await resolveSession(this.db, '', { authorization: `Bearer ${token}` });
    return createCaller({ services, viewer, address: '127.0.0.1' });
  }

  /** Signs up a moderator or a host. */
  async staff(role: Role) {
    const member = await this.player();
    await setRole(this.db, member.id, role);
    return member;
  }

  async close() {
    if (this.movesClock) mock.timers.reset();
    for (const { services } of this.#opened) await services.close();
    for (const connection of new Set(this.#opened.map((opened) => opened.connection))) await connection.close();
    await this.#database.drop();
  }
}

export type TestPlayer = Awaited<ReturnType<TestSite['player']>>;

export const hasPostgres = Boolean(process.env.TEST_DATABASE_URL);

function describeOn(kind: DatabaseKind, title: string, tests: (site: TestSite) => void, movesClock = false) {
  describe.runIf(kind === 'embedded' || hasPostgres)(`${title} (${kind})`, () => {
    const site = new TestSite(kind, movesClock);
    beforeAll(() => site.open());
    afterAll(() => site.close());
    tests(site);
  });
}

const QUICKEST = hasPostgres ? 'postgres' : 'embedded';

/** Runs the tests on one database. They share one site, so each signs up players of its own. */
export function describeSite(title: string, tests: (site: TestSite) => void) {
  describeOn(QUICKEST, title, tests);
}

/** The same, on a site whose clock moves only by `site.pass`. */
export function describeWithClock(title: string, tests: (site: TestSite) => void) {
  describeOn(QUICKEST, title, tests, true);
}

/** For what the two databases could do differently, such as backups, messages between servers and a driver's types. */
export function describeOnBoth(title: string, tests: (site: TestSite) => void) {
  describeOn('embedded', title, tests);
  describeOn('postgres', title, tests);
}

/** For races, which the embedded database's one session cannot show. */
export function describeOnPostgres(title: string, tests: (site: TestSite) => void) {
  describeOn('postgres', title, tests);
}
