import { answerRefusal } from '@/app/_api/routes';
import { visit } from '@/app/_api/visit';
import { loadIcons } from '@/app/art/painting/icons';
import { paintBanner } from '@/app/art/painting/illustration';
import { site } from '@/server/site';
import { PREVIEW_SIZE } from '../../../_parts/preview';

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
