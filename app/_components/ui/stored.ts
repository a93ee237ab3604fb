import { useSyncExternalStore } from 'react';
import type * as z from 'zod/mini';

/** A value that the browser keeps, as JSON. */
export interface Stored<T> {
  /** Undefined if nothing is kept, or what is kept does not fit the schema. The same object until it changes. */
  get(): T | undefined;
  /** Undefined forgets it. False means that storage is full or forbidden, so it lasts only as long as the page. */
  set(value: T | undefined): boolean;
}

const listeners = new Set<() => void>();
/** What storage would not take, by key. */
const refused = new Map<string, string | null>();

/** `localStorage` is shared by the browser's tabs. `sessionStorage` is one tab's, and ends with it. */
export function stored<T>(
  key: string,
  schema: z.ZodMiniType<T>,
  area: 'localStorage' | 'sessionStorage' = 'localStorage',
): Stored<T> {
  let last: { text: string | null; value?: T } = { text: null };
  return {
    get() {
      try {
        const text = refused.has(key) ? (refused.get(key) ?? null) : window[area].getItem(key);
        if (text !== last.text) last = { text, value: schema.safeParse(JSON.parse(text ?? 'null')).data };
        return last.value;
      } catch {
        return undefined;
      }
    },
    set(value) {
      const text = value === undefined ? null : JSON.stringify(value);
      try {
        if (text === null) window[area].removeItem(key);
        else window[area].setItem(key, text);
        refused.delete(key);
      } catch {
        refused.set(key, text);
      }
      listeners.forEach((listener) => listener());
      return !refused.has(key);
    },
  };
}

function subscribe(listener: () => void): () => void {
  listeners.add(listener);
  addEventListener('storage', listener);
  return () => {
    listeners.delete(listener);
    removeEventListener('storage', listener);
  };
}

/** Follows the value, in other tabs too. It is undefined until the page is hydrated. */
export function useStored<T>(value: Stored<T>): T | undefined {
  return useSyncExternalStore(subscribe, value.get, () => undefined);
}
