export type Seat = 0 | 1;

export const RESULT_REASONS = [
  'life',
  'concession',
  'time',
  'round-limit',
  'turn-limit',
  'trigger-limit',
  'length-limit',
  'agreement',
  'abandoned',
  'aborted',
] as const;

export interface Result {
  readonly winner: Seat | null;
  readonly reason: (typeof RESULT_REASONS)[number];
}
