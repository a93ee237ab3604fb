import type { QueueMode, Terms } from '@/server/modules/game';

const QUEUED = {
  source: 'queue',
  sourceId: null,
  format: 'standard',
  rewards: true,
  honours: true,
  pace: 'live',
} as const;

export const QUEUE_TERMS = {
  // A no-show loses, because otherwise leaving would be a free redraw.
  ranked: { ...QUEUED, ratingPool: 'live', noShow: 'loses' },
  casual: { ...QUEUED, ratingPool: null, noShow: 'aborts' },
} satisfies Record<QueueMode, Terms>;
