import { answerRefusal } from '@/app/_api/routes';
import { visit } from '@/app/_api/visit';
import type { EventProps } from '../../_parts/load';
import { standingsCsv } from './csv';

const headers = {
  'content-type': 'text/csv; charset=utf-8',
  'content-disposition': 'attachment; filename="sorcery-standings.csv"',
  'cache-control': 'no-store',
};

export async function GET(_request: Request, { params }: EventProps): Promise<Response> {
  const { api } = await visit();
  return api.event
    .get(await params)
    .then(({ standings }) => new Response(standingsCsv(standings), { headers }), answerRefusal);
}
