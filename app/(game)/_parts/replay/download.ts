import { saveFile } from '@/app/_kit/ui/save-file';
import { type GameRecord, writeGameFile } from '@/engine/files';

export function downloadGame(game: GameRecord): void {
  const title = ['sorcery', game.endedAt?.slice(0, 10), game.players.join(' v ')].join(' ');
  saveFile(title, 'json', new Blob([writeGameFile(game)], { type: 'application/json' }));
}
