// The balance report: what bots' games say that a card is worth.
export { type Batch, playBatch } from './deals';
export { appraise, PAR, PLANNED_GAMES, type Report, type Venue, type CardVerdict } from './report';
export type { DealTally } from './tally';
export { explain, VERDICTS, WARNINGS } from './words';
