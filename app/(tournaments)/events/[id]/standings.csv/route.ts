import { answerRefusal } from '@/app/_kit/api/routes';
import { visit } from '@/app/_kit/api/visit';
import type { TournamentProps } from '@/app/(tournaments)/_parts/load';
import { standingsCsv } from './csv';

const headers = {
  'content-type': 'text/csv; charset=utf-8',
  'content-disposition': 'attachment; filename="sorcery-standings.csv"',
  'cache-control': 'no-store',
};

export async function GET(_request: Request, { params }: TournamentProps): Promise<Response> {
  const { api } = await visit();
  return api.event
    .get(await params)
    .then(({ standings }) => new Response(standingsCsv(standings), { headers }), answerRefusal);
}
