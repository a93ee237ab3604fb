'use client';
import clsx from 'clsx';
import { X } from 'lucide-react';
import { Toast } from 'radix-ui';
import { useEffect, useState, type ReactNode } from 'react';

interface Message {
  id: number;
  text: string;
  tone: 'info' | 'good' | 'danger';
}

const MOST_SHOWN = 3;
const EDGES = { info: 'border-l-gold', good: 'border-l-good', danger: 'border-l-danger' };

const listeners = new Set<(message: Message) => void>();
let lastId = 0;

export function toast(text: string, tone: Message['tone'] = 'info'): void {
  const message = { id: ++lastId, text, tone };
  for (const listener of listeners) listener(message);
}

/** Fits a mutation's `onError`. */
export function toastError(error: { message: string }): void {
  toast(error.message, 'danger');
}

export function Toaster(): ReactNode {
  const [messages, setMessages] = useState<Message[]>([]);
  useEffect(() => {
    const show = (message: Message): void =>
      setMessages((shown) => [...shown.filter(({ text }) => text !== message.text), message].slice(-MOST_SHOWN));
    listeners.add(show);
    return () => void listeners.delete(show);
  }, []);

  return (
    <Toast.Provider duration={5000}>
      {messages.map(({ id, text, tone }) => (
        <Toast.Root
          key={id}
          onOpenChange={() => setMessages((shown) => shown.filter((message) => message.id !== id))}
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
      <Toast.Viewport className="pointer-events-none fixed top-16 left-1/2 z-70 flex w-[min(26rem,100vw-1.5rem)] -translate-x-1/2 flex-col gap-2 outline-none" />
    </Toast.Provider>
  );
}
