// A page follows a query over its stream: it gets the query's answer, and then news of it. The query itself decides
// who may ask. A module's `follows` say which of its queries can be followed, and how the news is made.
import type { AnyTRPCProcedure, inferProcedureInput, inferProcedureOutput } from '@trpc/server';
import type { Services, SignedIn } from '../modules/module';
import { coalesced } from '../platform/coalesce';

export interface Follower<Input = unknown, Answer = unknown> {
  services: Services;
  viewer: SignedIn | null;
  input: Input;
  /** What the page has just been sent. */
  answer: Answer;
  /** Sends news as JSON, so that one text can serve every follower who may see the same. */
  send(json: string): void;
  /** Asks the query again soon, and sends the answer if it has changed. */
  askAgain(): void;
}

type Stop = () => void;

/** Starts the news, and gives the functions that stop it. */
export type Follow<Input = never, Answer = never> = (follower: Follower<Input, Answer>) => Stop[] | Promise<Stop[]>;

export type Follows<Routers> = {
  [Router in keyof Routers]?: {
    [Name in keyof Routers[Router]]?: Routers[Router][Name] extends AnyTRPCProcedure
      ? Follow<inferProcedureInput<Routers[Router][Name]>, inferProcedureOutput<Routers[Router][Name]>>
      : never;
  };
};

export type AnyFollows = Partial<Record<string, Partial<Record<string, Follow>>>>;

/** For a query that is asked again on a hint. It is asked once more at the start, as one may have come since its answer. */
export function watching<Input, Answer>(follow: Follow<Input, Answer>): Follow<Input, Answer> {
  return async (follower) => {
    const stops = await follow(follower);
    follower.askAgain();
    return stops;
  };
}

/** For a list that is dear to read, and may change often. It is asked again at most once in `ms`. */
export function resting<Input, Answer>(ms: number, follow: Follow<Input, Answer>): Follow<Input, Answer> {
  return (follower) => follow({ ...follower, askAgain: coalesced(async () => follower.askAgain(), ms) });
}

/** For a query that gives everyone the same answer. The server reads it once for them all. */
export function sameForAll(read: (services: Services) => Promise<unknown>): Follow<unknown, unknown> {
  return ({ services, answer, send }) => [
    services.polls.watch(read, () => read(services), JSON.stringify(answer), send),
  ];
}

/** For a query whose answer depends on the reader, but changes only when what `read` gives does. */
export function whenChanged(read: (services: Services) => Promise<unknown>): Follow<unknown, unknown> {
  return ({ services, answer, askAgain }) => [
    services.polls.watch(read, () => read(services), JSON.stringify(answer), askAgain),
  ];
}
