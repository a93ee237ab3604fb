import { type GameRecord, writeGameFile } from '@/engine/files';

/** The browser needs the address until it has started to save. */
const KEEP_URL_MS = 60_000;

export function downloadGame(game: GameRecord): void {
  const name = ['sorcery', game.endedAt?.slice(0, 10), game.players.join(' v ')].join(' ');
  const link = document.createElement('a');
  link.href = URL.createObjectURL(new Blob([writeGameFile(game)], { type: 'application/json' }));
  link.download = `${name.replace(/[^\p{L}\p{N}]+/gu, '-')}.json`;
  link.click();
  setTimeout(() => URL.revokeObjectURL(link.href), KEEP_URL_MS);
}
