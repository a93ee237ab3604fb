// All browser storage goes through this file. An account's value is stored under `key@id`, and a visitor's under the bare
// key. The first account to read a visitor's value takes it over.
import { useSyncExternalStore } from 'react';
import * as z from 'zod/mini';
import { pageMember } from '../api/owner';

/** A value that the browser keeps, as JSON. */
export interface Stored<T> {
  /** Undefined if nothing is kept, or what is kept does not fit the schema. The same object until it changes. */
  get(): T | undefined;
  /** Undefined forgets it. False means that storage is full or forbidden, so it lasts only as long as the page. */
  set(value: T | undefined): boolean;
}

export interface StoredList<T> extends Stored<T[]> {
  /** A new item goes first. */
  item(id: string): Stored<T>;
}

/** `localStorage` is shared by the browser's tabs. `sessionStorage` is one tab's, and ends with it. */
type Area = 'localStorage' | 'sessionStorage';

const listeners = new Set<() => void>();
/** Values that storage refused, kept in memory by key. */
const refused = new Map<string, string | null>();
/**
 * The keys that this page has read. A visitor's value is taken only on the first read, so an old tab never takes a later
 * visitor's.
 */
const lookedAt = new Set<string>();

/** For what belongs to the browser itself, such as its sound, and is the same whoever is signed in. */
export function storedForAll<T>(key: string, schema: z.ZodMiniType<T>, area: Area = 'localStorage'): Stored<T> {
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
      const fits = write(key, area, value);
      listeners.forEach((listener) => listener());
      return fits;
    },
  };
}

function write(key: string, area: Area, value: unknown): boolean {
  const text = value === undefined ? null : JSON.stringify(value);
  try {
    if (text === null) window[area].removeItem(key);
    else window[area].setItem(key, text);
    refused.delete(key);
  } catch {
    refused.set(key, text);
  }
  return !refused.has(key);
}

/** Without `merge`, a visitor's value waits until the account has none of its own. */
function owned<T>(key: string, schema: z.ZodMiniType<T>, area: Area, merge?: (visitors: T, own: T) => T): Stored<T> {
  const ofVisitor = storedForAll(key, schema, area);
  let ofAccount: Stored<T> | undefined;

  function ofOwner(): Stored<T> {
    const owner = pageMember();
    if (!owner) return ofVisitor;
    const ownKey = `${key}@${owner}`;
    ofAccount ??= storedForAll(ownKey, schema, area);
    if (lookedAt.has(ownKey)) return ofAccount;
    lookedAt.add(ownKey);
    const [visitors, own] = [ofVisitor.get(), ofAccount.get()];
    const taken = visitors === undefined || own === undefined ? visitors : merge?.(visitors, own);
    // The first look may come during a render, so no listener is told. None has read the value yet.
    if (taken !== undefined && write(ownKey, area, taken)) write(key, area, undefined);
    return ofAccount;
  }

  return { get: () => ofOwner().get(), set: (value) => ofOwner().set(value) };
}

export function stored<T>(key: string, schema: z.ZodMiniType<T>, area: Area = 'localStorage'): Stored<T> {
  return owned(key, schema, area);
}

/** A list whose items change one at a time. A visitor's items join an account's, and an empty list is forgotten. */
export function storedList<T>(key: string, schema: z.ZodMiniType<T>, idOf: (item: T) => string): StoredList<T> {
  const list = owned(key, z.array(schema), 'localStorage', (visitors, own) => [
    ...visitors.filter((item) => !own.some((other) => idOf(other) === idOf(item))),
    ...own,
  ]);
  const item = (id: string): Stored<T> => ({
    get: () => list.get()?.find((each) => idOf(each) === id),
    set(value) {
      const items = list.get() ?? [];
      const at = items.findIndex((each) => idOf(each) === id);
      const changed = items.toSpliced(Math.max(at, 0), at < 0 ? 0 : 1, ...(value === undefined ? [] : [value]));
      return list.set(changed.length > 0 ? changed : undefined);
    },
  });
  return { ...list, item };
}

/** For when the page's account has been deleted. */
export function forgetAllStored(): void {
  try {
    for (const area of [localStorage, sessionStorage]) {
      for (const key of Object.keys(area)) if (key.endsWith(`@${pageMember()}`)) area.removeItem(key);
    }
  } catch {
    // Storage is forbidden, so it holds nothing.
  }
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
