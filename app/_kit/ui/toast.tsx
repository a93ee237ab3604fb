'use client';
import clsx from 'clsx';
import { X } from 'lucide-react';
import { Toast } from 'radix-ui';
import type { ReactNode } from 'react';
import { messageOf } from '../api/client';
import { createStore, useStore } from '../state/store';

const MOST_SHOWN = 3;
const EDGES = { info: 'border-l-gold', good: 'border-l-good', danger: 'border-l-danger' };

const queue = createStore<{ id: number; text: string; tone: keyof typeof EDGES }[]>([]);
let lastId = 0;

/** A message that is already showing is not shown twice. Past three at once, each waits for its turn. */
export function toast(text: string, tone: keyof typeof EDGES = 'info'): void {
  queue.set([...queue.get().filter((other) => other.text !== text), { id: ++lastId, text, tone }]);
}

/** Fits a mutation's `onError`. */
export function toastError(error: unknown): void {
  toast(messageOf(error), 'danger');
}

/** Radix times, announces and dismisses each toast, and keeps it within reach while a dialog is open. */
export function Toaster(): ReactNode {
  const toasts = useStore(queue);
  return (
    <Toast.Provider duration={5000}>
      {toasts.slice(0, MOST_SHOWN).map(({ id, text, tone }) => (
        <Toast.Root
          key={id}
          onOpenChange={() => queue.set(queue.get().filter((other) => other.id !== id))}
          className={clsx(
            'panel pointer-events-auto flex animate-rise items-center gap-2 rounded-lg border-l-4 py-1.5 pr-1.5 pl-4 text-sm shadow-float',
            EDGES[tone],
          )}
        >
          <Toast.Description className="grow py-1.5 wrap-anywhere">{text}</Toast.Description>
          <Toast.Close aria-label="Dismiss" className="rounded-md p-2 text-muted hover:text-ink">
            <X aria-hidden className="size-4" />
          </Toast.Close>
        </Toast.Root>
      ))}
      <Toast.Viewport className="toasts pointer-events-none fixed top-16 left-1/2 z-70 flex w-[min(26rem,100vw-1.5rem)] -translate-x-1/2 flex-col gap-2 outline-none" />
    </Toast.Provider>
  );
}
