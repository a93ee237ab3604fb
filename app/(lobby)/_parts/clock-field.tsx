import type { ReactNode } from 'react';
import { Field, Select } from '@/app/_kit/ui/field';
import { describeClock, describeLeaving } from '@/app/(game)/_parts/clock-words';
import type { TimeLimit } from '@/server/modules/game';

export const USUAL_LIMIT: TimeLimit = { clock: { turnSeconds: 60, bankSeconds: 120 }, days: null };

const GROUPS: Record<string, TimeLimit[]> = {
  Live: [
    USUAL_LIMIT,
    { clock: { turnSeconds: 20, bankSeconds: 40 }, days: null },
    { clock: { turnSeconds: 180, bankSeconds: 600 }, days: null },
    { clock: null, days: null },
  ],
  'By days': [1, 2, 3, 4, 5, 6, 7].map((days) => ({ clock: null, days })),
};
const LIMITS = Object.values(GROUPS).flat();

export function ClockField({ value, onChange }: { value: TimeLimit; onChange: (limit: TimeLimit) => void }): ReactNode {
  const hint = value.days
    ? 'Each of you moves when it suits you.'
    : `You both play at one sitting. ${describeLeaving(value.clock)}`;
  return (
    <Field label="Clock" hint={hint}>
      <Select
        value={LIMITS.indexOf(value)}
        onChange={(event) => onChange(LIMITS[Number(event.target.value)] ?? USUAL_LIMIT)}
      >
        {Object.entries(GROUPS).map(([label, limits]) => (
          <optgroup key={label} label={label}>
            {limits.map((limit) => (
              <option key={LIMITS.indexOf(limit)} value={LIMITS.indexOf(limit)}>
                {describeClock(limit.clock, limit.days)}
              </option>
            ))}
          </optgroup>
        ))}
      </Select>
    </Field>
  );
}
