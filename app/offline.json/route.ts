import { PICTURES } from '@/app/_kit/art/pictures';
import type { CacheList } from '@/app/_kit/offline/service-worker';
import { site } from '@/server/site';

export const dynamic = 'force-dynamic';

/** Practice has no secret rares, and no campaign. */
const ART = [...PICTURES.keys()]
  .filter((path) => !/secret|maps|portraits|backs|subjects/.test(path))
  .map((path) => `/art/${path}`);

/** What the service worker keeps. */
export async function GET(): Promise<Response> {
  const { id, files } = await site().build();
  return Response.json({ release: id, files: [...files, ...ART] } satisfies CacheList, {
    headers: { 'cache-control': 'no-store' },
  });
}
