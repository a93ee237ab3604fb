import { site } from '@/server/site';
import type { Stock } from '../_phone/service-worker';
import { PICTURES } from '../art/pictures';

export const dynamic = 'force-dynamic';

/** Practice has no secret rares, and no campaign. */
const ART = [...PICTURES.keys()]
  .filter((path) => !/secret|maps|portraits|backs|subjects/.test(path))
  .map((path) => `/art/${path}`);

/** What the service worker keeps. */
export async function GET(): Promise<Response> {
  const { id, files } = await site().build();
  return Response.json({ release: id, files: [...files, ...ART] } satisfies Stock, {
    headers: { 'cache-control': 'no-store' },
  });
}
