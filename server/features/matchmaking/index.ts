export { pairTickets, type Ticket } from './pairing';
export { pairQueue } from './sweep';
export {
  expireTickets,
  joinQueue,
  leaveQueue,
  queueCounts,
  type QueueMode,
  type QueueStatus,
  queueStatus,
} from './tickets';
