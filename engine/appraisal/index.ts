// What bots' games say: of a made card (`report.ts`), of a deck (`lab.ts`), and of the built-in decks (`bots-table.ts`).
export { BOTS_TABLE } from './bots-table';
export { type Batch, playBatch } from './deals';
export { appraise, PAR, PLANNED_GAMES, type Report, type Venue, type CardVerdict } from './report';
export type { DealTally, Worth } from './tally';
export { explain, VERDICTS, WARNINGS } from './words';
export { type DeckReport, LAB_GAMES, type LabVenue, testDeck, type TriedSwap } from './lab';
export { type LabBatch, type LabGame, playLabBatch } from './lab-games';
export { type Rate, rate, Z_95 } from './rate';
