import { signedInVisit } from '@/app/_api/visit';
import { historyCsv } from './csv';

const GAMES_AT_A_TIME = 200;

export async function GET(): Promise<Response> {
  const { api } = await signedInVisit('/history');
  return new Response(
    historyCsv((cursor) => api.history.list({ cursor, limit: GAMES_AT_A_TIME })),
    {
      headers: {
        'content-type': 'text/csv; charset=utf-8',
        'content-disposition': 'attachment; filename="sorcery-games.csv"',
        'cache-control': 'no-store',
      },
    },
  );
}
