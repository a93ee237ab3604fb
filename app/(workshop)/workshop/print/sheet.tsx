'use client';

import { ArrowLeft, Printer } from 'lucide-react';
import { useRouter } from 'next/navigation';
import { type ReactNode, useState } from 'react';
import { useStored } from '@/app/_kit/storage/stored';
import { Button } from '@/app/_kit/ui/button';
import { Segmented } from '@/app/_kit/ui/segmented';
import { definitionOf } from '@/engine/made';
import { printing } from '../../_parts/handover';
import { MadeFace } from '../../_parts/made-cards';
import { NothingHere } from '../../_parts/nothing-here';

const COPIES = [1, 2, 9].map((value) => ({ value, label: `${value} of each` }));

/** Each card with its margin is 63 by 86 mm, which fits a sleeve, and nine fit on A4 or Letter. */
export function Sheet(): ReactNode {
  const router = useRouter();
  const cards = useStored(printing);
  const [copies, setCopies] = useState(2);
  if (!cards) return <NothingHere />;
  return (
    <main className="flex flex-col items-center-safe gap-5 p-4 print:block print:p-0">
      <style>{'@page { margin: 8mm } @media print { html { background: white; color-scheme: light } }'}</style>
      <h1 className="sr-only">Cards to print</h1>
      <div className="flex flex-wrap justify-center gap-2 print:hidden">
        <Button variant="ghost" onClick={() => router.back()}>
          <ArrowLeft aria-hidden /> Back
        </Button>
        <Segmented label="Copies" value={copies} onChange={setCopies} options={COPIES} />
        <Button variant="primary" onClick={() => print()}>
          <Printer aria-hidden /> Print
        </Button>
      </div>
      <ul className="grid w-[189mm] max-w-full grid-cols-3 bg-white [print-color-adjust:exact] [&_.card-face]:shadow-none">
        {cards.map(definitionOf).flatMap((card) =>
          Array.from({ length: copies }, (_, copy) => (
            <li
              key={`${card.id} ${copy}`}
              className="break-inside-avoid p-[3.5%] outline-1 outline-neutral-300 outline-dashed"
            >
              <MadeFace card={card} />
            </li>
          )),
        )}
      </ul>
    </main>
  );
}
