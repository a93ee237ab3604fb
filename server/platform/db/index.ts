export type { Connection, Database, Queries, Transaction } from './connection';
export { isUnavailable, violates } from './errors';
export { asJson, execute, only } from './rows';
