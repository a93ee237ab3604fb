import { answerRefusal } from '@/app/_kit/api/routes';
import { visit } from '@/app/_kit/api/visit';

const headers = { 'content-type': 'application/octet-stream', 'cache-control': 'no-store' };

/** The body is the host's password. */
export async function POST(request: Request): Promise<Response> {
  return (await visit()).backUp(await request.text()).then((file) => new Response(file, { headers }), answerRefusal);
}
