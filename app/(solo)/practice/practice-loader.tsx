'use client';
import dynamic from 'next/dynamic';
import { Loading } from '@/app/_kit/ui/states';

/** The deal and the saved game exist only in the browser, so the server renders none of this. */
export const PracticeLoader = dynamic(async () => (await import('./practice')).Practice, {
  ssr: false,
  loading: () => (
    <main className="candlelit grid h-dvh place-items-center">
      <Loading label="Shuffling" />
    </main>
  ),
});
