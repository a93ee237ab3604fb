'use client';
// What the host has written for every page.
import { Megaphone, X } from 'lucide-react';
import type { ReactNode } from 'react';
import * as z from 'zod/mini';
import { useSite } from '@/app/_kit/api/viewer';
import { storedForAll, useStored } from '@/app/_kit/storage/stored';
import { Button } from '@/app/_kit/ui/button';

const dismissed = storedForAll('sorcery.announcement-read', z.string());

export function SiteName(): ReactNode {
  return useSite().name;
}

export function Announcement(): ReactNode {
  const { announcement } = useSite();
  if (announcement === useStored(dismissed) || !announcement) return null;
  return (
    <aside aria-label="Announcement" className="border-b border-gold/30 bg-[#2a1f12] text-sm text-parchment">
      <div className="mx-auto flex max-w-[90rem] items-center gap-3 pr-1 pl-4 sm:pr-4 sm:pl-6">
        <Megaphone aria-hidden className="size-4 shrink-0 text-gold" />
        <p className="min-w-0 grow py-2 wrap-anywhere">{announcement}</p>
        <Button
          variant="ghost"
          size="icon"
          aria-label="Dismiss the announcement"
          onClick={() => dismissed.set(announcement)}
        >
          <X aria-hidden />
        </Button>
      </div>
    </aside>
  );
}
