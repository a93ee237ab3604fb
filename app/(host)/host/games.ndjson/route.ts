import { download } from '@/app/_kit/api/routes';
import { gameLines, NDJSON } from '@/app/(game)/_parts/history/game-lines';

export const GET = download({
  page: '/host',
  name: 'sorcery-public-games.ndjson',
  type: NDJSON,
  async body({ api, countDownload }) {
    await countDownload();
    return gameLines((cursor) => api.host.gameFiles({ cursor }));
  },
});
