export { Hints, type Topic } from './hints';
export { afterCommit, hint, withHints } from './outbox';
