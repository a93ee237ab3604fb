// What a domain declares to the site, and what the site gives it. This file imports only types, so it is the one
// file that may both name the modules and be imported by them.
import type { AnyTRPCRouter } from '@trpc/server';
import type { AnyFollows, Follows } from '../api/follows';
import type { AnyApi, Api } from '../api/operations';
import type { Connection, Database, Queries, Transaction } from '../platform/db';
import type { Hints } from '../platform/hints';
import type { Job } from '../platform/jobs';
import type { Limits } from '../platform/limits';
import type { Log } from '../platform/log';
import type { Metrics } from '../platform/metrics';
import type { Polls } from '../platform/polls';
import type { Settings } from '../platform/settings';
import type { Identity, Presence, SignedIn, SignUpForm } from './account';
import type { Audiences, EndingHandler, GameCache, LateEnding, Terms } from './game';
import type { Bots } from './lobby';
import type { Pairer, TournamentRooms } from './tournaments';

export type { Identity, SignedIn };

/** All that one server holds in memory. `services.ts` builds it, and a function names the few parts that it needs. */
export interface Services {
  db: Database;
  connection: Connection;
  settings: Settings;
  log: Log;
  hints: Hints;
  limits: Limits;
  metrics: Metrics;
  presence: Presence;
  games: GameCache;
  audiences: Audiences;
  rooms: TournamentRooms;
  polls: Polls;
  bots: Bots;
  pairer: Pairer;
  /** Through these, a lower domain calls on the hooks of the higher ones. */
  modules: readonly Module[];
}

/**
 * How some tables that refer to accounts are exported and erased. A string in place of either says why it is skipped.
 */
export interface AccountData {
  tables: string[];
  /** The fields of the account's export, and how to read each. */
  export: Record<string, (db: Database, accountId: string, services: Services) => Promise<unknown>> | string;
  erase: ((tx: Transaction, accountId: string) => Promise<void>) | string;
}

/** Work that must wait until the transaction at hand has ended. */
export type FollowUp = (services: Services) => Promise<unknown>;

/** Notes that an invitation has been used, in the transaction that makes the account. */
export type Invitation = (tx: Transaction, accountId: string) => Promise<void>;

export interface DecksChange {
  /** The account whose decks changed. If absent, anybody's may have, as when a card is banned. */
  accountId?: string;
  /** The deck is being edited, so it may be playable again in a moment. */
  editing?: boolean;
}

export interface Module<Routers = Record<string, AnyTRPCRouter>> {
  /** Its procedures, by the first part of their names. */
  routers: Routers;
  /** Those of them that programs may rely on. Any other is closed to tokens. */
  api: AnyApi;
  /** Those of its queries that a page can follow over its stream. */
  follows?: AnyFollows;
  /** Called in the transaction that ends a game, in the order of the modules. */
  endings: EndingHandler[];
  /** What a game's end brings that can come a moment later, in batches. */
  lateEndings?: LateEnding<unknown>[];
  jobs(services: Services): Job[];
  /** A test fails on a table that refers to accounts and is in no module's list. */
  accountData: AccountData[];

  /** Runs as each server starts, for upgrades that SQL cannot make. */
  onStart?(services: Services): Promise<void>;
  /** What `sorcery audit` finds wrong, as sentences. */
  audits?: ((tx: Transaction) => Promise<string[]>)[];
  /** Looks up a code that a newcomer gave in place of the site's invite code. */
  findInvitation?(db: Queries, code: string, inviteCode: string): Promise<Invitation | null>;
  /** Gives a new account what it starts with. */
  onSignUp?(tx: Transaction, accountId: string, form: SignUpForm): Promise<void>;
  /** Gives a new guest what they need to play. `onSignUp` follows if they sign up. */
  onGuest?(tx: Transaction, accountId: string): Promise<void>;
  /** Ends what a banned or departing account has under way. After a follow-up, every module is asked again. */
  onWithdraw?(tx: Transaction, accountId: string): Promise<FollowUp | undefined>;
  /** Hears, after the commit, that some decks may no longer be playable. */
  onDecksChanged?(db: Database, change: DecksChange): Promise<void>;
  /** Throws a refusal if this finished game's decks must still be kept secret. */
  guardReplay?(db: Queries, terms: Pick<Terms, 'source' | 'sourceId'>): Promise<void>;
}

/** Checks a module's declaration, and keeps the types of its procedures. */
export const defineModule = <Routers>(
  module: Omit<Module<Routers>, 'follows'> & {
    routers: Routers;
    api: Api<NoInfer<Routers>>;
    follows?: Follows<NoInfer<Routers>>;
  },
): Module<Routers> => module;
