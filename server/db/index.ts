export type { Connection, Database, Queries, Transaction } from './connection';
export { isUnavailable, violates } from './errors';
export { execute, only } from './rows';
