import type { MetadataRoute } from 'next';
import { aboutSite } from './_kit/api/visit';

export default async function manifest(): Promise<MetadataRoute.Manifest> {
  const { name } = await aboutSite();
  return {
    name,
    short_name: name,
    description: 'A free collectible card game.',
    start_url: '/play',
    scope: '/',
    display: 'standalone',
    background_color: '#0d0a0c',
    theme_color: '#0d0a0c',
    icons: [
      { src: '/icon-192.png', sizes: '192x192', type: 'image/png' },
      { src: '/icon-512.png', sizes: '512x512', type: 'image/png' },
      { src: '/icon-512.png', sizes: '512x512', type: 'image/png', purpose: 'maskable' },
    ],
  };
}
