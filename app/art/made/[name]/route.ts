import { loadIcons } from '@/app/_kit/art/painting/icons';
import { paintIllustration } from '@/app/_kit/art/painting/illustration';
import { artSchema } from '@/engine/made';
import { SVG_HEADERS } from '../../serve';

/** A made card's picture is named by its parts. They are too many to paint ahead, and none is a player's text. */
export async function GET(_: Request, { params }: { params: Promise<{ name: string }> }): Promise<Response> {
  const [subject, material, scene, sky, light] = (await params).name.split('.');
  const { data: art } = artSchema.safeParse({ subject, material, scene, sky, light });
  if (!art) return new Response('No such picture', { status: 404 });
  await loadIcons();
  return new Response(paintIllustration(art), { headers: SVG_HEADERS });
}
