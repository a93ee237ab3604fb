import type { ReactNode } from 'react';
import { percent, range } from '@/app/(game)/_parts/history/interval';
import { counted } from '@/engine/text';
import type { DeckRecord } from '@/server/modules/collection';

export function RecordLine({ record }: { record: DeckRecord | null }): ReactNode {
  if (!record) return <span className="text-xs text-faint">No games counted yet</span>;
  return (
    <span className="text-xs text-muted">
      <b className="text-sm text-ink">{percent(record.value)}</b> ({range(record)}) in {counted(record.sample, 'game')}{' '}
      between {record.source}
    </span>
  );
}
