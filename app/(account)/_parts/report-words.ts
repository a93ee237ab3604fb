import type { Reason } from '@/server/modules/host';

/** What a report is "of". */
export const REPORTED: Record<Reason, string> = {
  name: 'an offensive name',
  'deck-name': 'an offensive deck name',
  'published-deck': 'an offensive published deck',
  'event-name': 'an offensive event name',
  card: 'an offensive card',
  stalling: 'stalling',
  boosting: 'boosting',
  program: 'using a program in a rated game',
};
