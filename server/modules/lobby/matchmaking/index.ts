import './notices';

export { pairTickets, type Ticket } from './pairing';
export { pairQueue } from './pair-queue';
export { QUEUE_TERMS } from './terms';
export { dropUnfitTickets, expireTickets, joinQueue, queueCounts, type QueueStatus, queueStatus } from './tickets';
