import { sql } from 'drizzle-orm';

/** The wins, losses and draws of a group of rows that have an `outcome`. */
export const TALLY = sql.raw(
  ['win', 'loss', 'draw'].map((outcome) => `count(*) filter (where outcome = '${outcome}')`).join(', '),
);

/** The SET list of an upsert that adds to the counts. The statement must alias its table as `stored`. */
export const ADD = sql.raw(
  'wins = stored.wins + excluded.wins, losses = stored.losses + excluded.losses, draws = stored.draws + excluded.draws',
);
