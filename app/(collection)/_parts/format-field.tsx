import type { ReactNode } from 'react';
import { Segmented } from '@/app/_kit/ui/segmented';
import { FORMAT_IDS, type FormatId, FORMATS } from '@/engine/collection';

interface FormatFieldProps {
  value: FormatId;
  onChange: (format: FormatId) => void;
  among?: readonly FormatId[];
}

export function FormatField({ value, onChange, among = FORMAT_IDS }: FormatFieldProps): ReactNode {
  return (
    <div className="flex flex-col gap-1.5">
      <span aria-hidden className="text-sm font-medium text-muted">
        Format
      </span>
      <Segmented
        label="Format"
        value={value}
        onChange={onChange}
        options={among.map((id) => ({ value: id, label: FORMATS[id].name }))}
        className="max-sm:*:px-1"
      />
      {/* Two lines high, so that choosing moves nothing under a finger. */}
      <p className="text-xs text-faint max-sm:min-h-8">{FORMATS[value].description}</p>
    </div>
  );
}
