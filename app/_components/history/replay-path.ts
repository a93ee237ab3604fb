import type { Seat } from '@/engine';

export function moveFrom(query: unknown): number {
  return typeof query === 'string' && /^\d+$/.test(query) ? Number(query) : 0;
}

export function replayPath(gameId: string, bottom: Seat, move = 0): string {
  const query = [move > 0 && `move=${move}`, bottom === 1 && 'side=2'].filter(Boolean).join('&');
  return `/replay/${gameId}${query && `?${query}`}`;
}
