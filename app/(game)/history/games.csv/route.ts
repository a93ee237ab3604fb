import { download } from '@/app/_kit/api/routes';
import { historyCsv } from './csv';

const GAMES_AT_A_TIME = 200;

export const GET = download({
  page: '/history',
  name: 'sorcery-games.csv',
  type: 'text/csv; charset=utf-8',
  async body({ api, countDownload }) {
    await countDownload();
    return historyCsv((cursor) => api.history.list({ cursor, limit: GAMES_AT_A_TIME }));
  },
});
