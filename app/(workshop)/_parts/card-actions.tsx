'use client';

import { Download, Play } from 'lucide-react';
import { useRouter } from 'next/navigation';
import type { ReactNode } from 'react';
import { Button } from '@/app/_kit/ui/button';
import { Menu, type MenuItem } from '@/app/_kit/ui/menu';
import { saveFile } from '@/app/_kit/ui/save-file';
import { toast } from '@/app/_kit/ui/toast';
import { type MadeCard, writeCardFile } from '@/engine/made';
import { dealTrial, printing, trial } from './handover';

const PNG_WIDTH = 1000;

export function TryButton({ card }: { card: MadeCard }): ReactNode {
  const router = useRouter();
  function start(): void {
    trial.set({ card, setup: dealTrial(card), moves: [], back: location.pathname + location.search });
    router.push('/workshop/try');
  }
  return (
    <Button variant="primary" onClick={start}>
      <Play aria-hidden /> Try it
    </Button>
  );
}

/** The picture is taken of the card on the page, so it is the same in any alphabet. */
async function savePicture(name: string): Promise<void> {
  const shown = document.querySelector<HTMLElement>('[data-portrayed]');
  const png =
    shown && (await (await import('html-to-image')).toBlob(shown, { pixelRatio: PNG_WIDTH / shown.offsetWidth }));
  if (!png) throw new Error('There was no picture.');
  saveFile(name, 'png', png);
}

/** For a set, or with no `name` for the one card that the page portrays. */
export function SaveMenu({ name, cards }: { name?: string; cards: MadeCard[] }): ReactNode {
  const router = useRouter();
  const title = name ?? cards[0]?.name ?? 'cards';
  const picture = {
    label: 'A picture (PNG)',
    onSelect: () =>
      void savePicture(title).catch(() => toast('The picture could not be made. Check your connection.', 'danger')),
  };
  const items: MenuItem[] = [
    ...(name ? [] : [picture]),
    {
      label: 'A file to import (JSON)',
      onSelect: () =>
        saveFile(title, 'json', new Blob([writeCardFile({ name: name ?? null, cards })], { type: 'application/json' })),
    },
    {
      label: 'A sheet to print',
      onSelect() {
        printing.set(cards);
        router.push('/workshop/print');
      },
    },
  ];
  const trigger = (
    <Button disabled={cards.length === 0}>
      <Download aria-hidden /> Save as
    </Button>
  );
  return <Menu trigger={trigger} items={items} />;
}
