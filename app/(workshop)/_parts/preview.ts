import type { Metadata } from 'next';
import type { MadeCard } from '@/engine/made';
import { madeCardPath } from './paths';

export const PREVIEW_SIZE = { width: 1200, height: 630 };

/** What a chat shows of a link. Its words go beside the picture, not in it, so they need no font of ours. */
export function previewOf(title: string, description: string, card: MadeCard | undefined): Metadata {
  const images = card && { url: `${madeCardPath(card.id)}/preview.png`, ...PREVIEW_SIZE };
  return { title, description, robots: { index: false }, openGraph: { title, description, images } };
}
