import { useEffect, useEffectEvent } from 'react';
import { shortcutKey } from '@/app/_kit/table';
import type { ReplayAction, ReplayPlayback } from './use-replay';

const KEYS: Partial<Record<string, ReplayAction>> = {
  arrowleft: 'previous',
  arrowright: 'next',
  arrowup: 'previousTurn',
  arrowdown: 'nextTurn',
  home: 'start',
  end: 'end',
  ' ': 'play',
  s: 'speed',
  f: 'flip',
  h: 'hands',
};

export const KEY_GUIDE = [
  ['← →', 'A move'],
  ['↑ ↓', 'A turn'],
  ['Home, End', 'The start, the end'],
  ['Space', 'Play or pause'],
  ['S', 'Speed'],
  ['F', 'Flip sides'],
  ['H', 'Show or hide hands'],
] as const;

/** Controls that use these keys themselves. The scrubber is not one: it should step just as the table does. */
const OWNERS = 'input:not([type=range]), select, textarea, [role=dialog], [role=menu], [role=tablist], [aria-haspopup]';

export function useReplayKeys(actions: ReplayPlayback['actions'], enabled: boolean): void {
  const onKey = useEffectEvent((event: KeyboardEvent) => {
    const action = KEYS[shortcutKey(event)];
    if (!enabled || !action || event.ctrlKey || event.metaKey || event.altKey || event.defaultPrevented) return;
    const owners = action === 'play' ? `${OWNERS}, button, summary` : OWNERS;
    if (event.target instanceof Element && event.target.closest(owners)) return;
    event.preventDefault();
    actions[action]();
  });
  useEffect(() => {
    const listening = new AbortController();
    window.addEventListener('keydown', (event) => onKey(event), listening);
    return () => listening.abort();
  }, []);
}
