import { siteOrigin } from '@/app/_kit/api/origin';
import { site } from '@/server/site';

export async function GET(): Promise<Response> {
  const origin = (await siteOrigin())?.origin ?? '';
  return new Response(site().openApi(origin), { headers: { 'content-type': 'application/json' } });
}
