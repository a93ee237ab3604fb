import { download } from '@/app/_kit/api/routes';
import { gameLines, NDJSON } from '../../_parts/history/game-lines';

export const GET = download({
  page: '/history',
  name: 'sorcery-games.ndjson',
  type: NDJSON,
  async body({ api, countDownload }, query) {
    await countDownload();
    return gameLines((cursor) => api.history.files({ cursor, from: query.get('from') ?? undefined }));
  },
});
