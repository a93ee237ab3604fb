import { answerRefusal } from '@/app/_kit/api/routes';
import { visit } from '@/app/_kit/api/visit';
import { loadIcons } from '@/app/_kit/art/painting/icons';
import { paintBanner } from '@/app/_kit/art/painting/illustration';
import { PREVIEW_SIZE } from '@/app/(workshop)/_parts/preview';
import { site } from '@/server/site';

const HEADERS = { 'content-type': 'image/png', 'cache-control': 'private, max-age=3600' };

async function preview(id: string): Promise<Response> {
  const { api, countDownload } = await visit();
  const { art } = (await api.workshop.card({ id })).card;
  const png = await site().previews.png(JSON.stringify(art), async () => {
    await countDownload();
    await loadIcons();
    return paintBanner(art, PREVIEW_SIZE);
  });
  return new Response(png, { headers: HEADERS });
}

export async function GET(_request: Request, { params }: { params: Promise<{ id: string }> }): Promise<Response> {
  return preview((await params).id).catch(answerRefusal);
}
