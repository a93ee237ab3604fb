import type { Seat } from '@/engine';
import type { Spot } from './input/spots';
import type { Panel } from './model/panel';
import { toggleMute } from './sound/mute';
import type { TableState } from './state/use-table';

const HAND_KEYS = '12345';
const ROW_KEYS = '67890';

/** What each key does at this moment. */
export function shortcutsFor(
  { latest, playing, onGesture, skip }: TableState,
  seat: Seat,
  open: (panel: Panel) => void,
): Record<string, () => void> {
  const tap = (spot: Spot) => (): void => onGesture({ type: 'tap', spot });
  const numbered = (keys: string, cards: readonly { id: number }[]): Record<string, () => void> =>
    Object.fromEntries(cards.map(({ id }, index) => [keys[index], tap(`card:${id}`)]));
  const { hand, minions } = latest.players[seat];
  return {
    escape() {
      onGesture({ type: 'cancel' });
      skip();
    },
    l: () => open({ type: 'log' }),
    m: toggleMute,
    '?': () => open({ type: 'shortcuts' }),
    ...(playing && {
      e: tap('end'),
      p: tap(`power:${seat}`),
      s: tap('set'),
      ...numbered(HAND_KEYS, hand ?? []),
      ...numbered(ROW_KEYS, minions),
    }),
  };
}
