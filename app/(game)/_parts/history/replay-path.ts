import type { Seat } from '@/engine';

export function moveFrom(query: unknown): number {
  return typeof query === 'string' && /^\d+$/.test(query) ? Number(query) : 0;
}

export function replayPath(gameId: string, bottom: Seat, move = 0): string {
  return `/replay/${gameId}?${move > 0 ? `move=${move}&` : ''}side=${bottom + 1}`;
}
