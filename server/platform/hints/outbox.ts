// What must follow a commit is registered on the transaction, so that no caller can forget it or do it too soon.
import { type Database, isUnavailable, type Queries } from '../db';
import type { Hints, Topic } from './hints';

type AfterCommit = (hints: Hints) => void;

/** What each database and open transaction does with an action: runs it, or holds it until the commit. */
const outboxes = new WeakMap<Queries, (action: AfterCommit) => void>();

function attach<Q extends Queries>(db: Q, post: (action: AfterCommit) => void): Q {
  const queries: Database = db;
  const begin = queries.transaction.bind(db);
  queries.transaction = async (work, options) => {
    const held: AfterCommit[] = [];
    let committing = false;
    const outcome = await begin(async (tx) => {
      const done = await work(attach(tx, (action) => held.push(action)));
      committing = true;
      return done;
    }, options).catch((error: unknown) => {
      // It may have committed all the same, with only the answer lost.
      if (committing && held.length > 0 && isUnavailable(error)) post((hints) => hints.announceGap());
      throw error;
    });
    // A nested transaction hands its actions to the one around it.
    held.forEach(post);
    return outcome;
  };
  outboxes.set(db, post);
  return db;
}

/** The same database, on which `hint` and `afterCommit` work. */
export function withHints(db: Database, hints: Hints): Database {
  return attach<Database>(Object.create(db), (action) => action(hints));
}

/** Runs `action` once the transaction has committed, and never if it fails. Outside a transaction it runs at once. */
export function afterCommit(db: Queries, action: AfterCommit): void {
  const post = outboxes.get(db);
  if (!post) throw new Error('This database was not opened with `withHints`.');
  post(action);
}

/** Tells every server's subscribers about `subject`, after the commit. */
export function hint<Value>(db: Queries, topic: Topic<Value>, subject: string, value: NoInfer<Value>): void {
  afterCommit(db, (hints) => hints.publish(topic, subject, value));
}
