import { loadIcons } from '@/app/_kit/art/painting/icons';
import { PICTURES } from '@/app/_kit/art/pictures';
import { SVG_HEADERS } from '../serve';

// The pictures are painted once, while the site is built, so they cost a page no JavaScript.
export const dynamic = 'force-static';
export const dynamicParams = false;

export function generateStaticParams(): { path: string[] }[] {
  return [...PICTURES.keys()].map((path) => ({ path: path.split('/') }));
}

export async function GET(_: Request, { params }: { params: Promise<{ path: string[] }> }): Promise<Response> {
  const paint = PICTURES.get((await params).path.join('/'));
  if (!paint) return new Response('No such picture', { status: 404 });
  await loadIcons();
  return new Response(paint(), { headers: SVG_HEADERS });
}
