import { ImageResponse } from 'next/og';
import { answerRefusal } from '@/app/_api/routes';
import { visit } from '@/app/_api/visit';
import { loadIcons } from '@/app/art/painting/icons';
import { paintBanner } from '@/app/art/painting/illustration';
import { PREVIEW_SIZE } from '../../../_parts/preview';

async function preview(id: string): Promise<Response> {
  const { api, countDownload } = await visit();
  const { card } = await api.workshop.card({ id });
  await countDownload();
  await loadIcons();
  const src = `data:image/svg+xml;base64,${btoa(paintBanner(card.art, PREVIEW_SIZE))}`;
  // eslint-disable-next-line @next/next/no-img-element -- this is drawn to a PNG, and is never a page
  const picture = <img src={src} alt="" {...PREVIEW_SIZE} />;
  return new ImageResponse(picture, { ...PREVIEW_SIZE, headers: { 'cache-control': 'private, max-age=3600' } });
}

export async function GET(_request: Request, { params }: { params: Promise<{ id: string }> }): Promise<Response> {
  return preview((await params).id).catch(answerRefusal);
}
