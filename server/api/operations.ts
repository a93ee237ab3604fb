// How a module makes a procedure public. Only a public procedure is in the API's reference, or open to tokens.
import type { AnyTRPCProcedure, inferProcedureOutput } from '@trpc/server';
import type { z } from 'zod';

/** What a token may be allowed to do. */
export const SCOPES = ['read', 'decks', 'play'] as const;
export type Scope = (typeof SCOPES)[number];

export interface Operation<Answer = never> {
  /** A token needs one of these. With none, only a session will do. */
  scopes: readonly Scope[];
  summary: string;
  /** What the answer holds at least. Null if there is none. For a subscription, it is one message. */
  output: z.ZodType | null;
  /** Never set. It makes the compiler check that whatever the procedure returns fits `output`. */
  fits?: (answer: Answer) => void;
}

type Frozen<T> = T extends object ? { readonly [Key in keyof T]: Frozen<T[Key]> } : T;

/** Describes a procedure that gives an answer. */
export function answering<Schema extends z.ZodType>(
  scopes: readonly Scope[],
  summary: string,
  output: Schema,
): Operation<Frozen<z.output<Schema>>> {
  return { scopes, summary, output };
}

/** Describes a procedure that only acts. */
export function acting(scopes: readonly Scope[], summary: string): Operation<unknown> {
  return { scopes, summary, output: null };
}

type MessageOf<Output> = Output extends AsyncIterable<infer Message> ? Message : Output;

/** A module's public procedures, by router and name. */
export type Api<Routers> = {
  [Router in keyof Routers]?: {
    [Name in keyof Routers[Router]]?: Routers[Router][Name] extends AnyTRPCProcedure
      ? Operation<MessageOf<inferProcedureOutput<Routers[Router][Name]>>>
      : never;
  };
};

export type AnyApi = Partial<Record<string, Partial<Record<string, Operation>>>>;

/** What one of these modules' lists says of the procedure at `path`, if anything. */
export function listedAt<T>(
  lists: (Partial<Record<string, Partial<Record<string, T>>>> | undefined)[],
  path: string,
): T | undefined {
  const [router = '', name = ''] = path.split('.');
  const named = lists.find((list) => list && Object.hasOwn(list, router))?.[router];
  return named && Object.hasOwn(named, name) ? named[name] : undefined;
}
