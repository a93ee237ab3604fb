import { randomUUID } from 'node:crypto';
import type { ReactNode } from 'react';
import type { Inputs } from './client';
import { isRefusal } from './routes';
import { type PreloadedAnswer, Seed } from './seed';
import { visit } from './visit';

type Paths = {
  [Router in keyof Inputs]: {
    [Name in keyof Inputs[Router] & string]: [`${Router}.${Name}`, Inputs[Router][Name]];
  }[keyof Inputs[Router] & string];
}[keyof Inputs];

/** A query's name, or its name and input. `paged` is for a list that the page reads with `useInfiniteQuery`. */
type Asked = Paths[0] | Paths | [...Paths, 'paged'];

async function answerTo(asked: Asked): Promise<PreloadedAnswer[]> {
  const [path, input, paged] = typeof asked === 'string' ? [asked] : asked;
  const [router = '', name = ''] = path.split('.');
  try {
    return [{ path, input, paged: paged !== undefined, data: await Object((await visit()).api)[router][name](input) }];
  } catch (error) {
    // Such as a visitor's call that needs an account. A page that wants the answer asks again, and shows the refusal.
    if (isRefusal(error)) return [];
    throw error;
  }
}

/** Reads queries as the visitor, so that `children` arrive drawn, and need not ask for them. */
export async function Preload({ queries, children }: { queries: Asked[]; children: ReactNode }): Promise<ReactNode> {
  const answers = (await Promise.all(queries.map(answerTo))).flat();
  return (
    <Seed id={randomUUID()} answers={answers}>
      {children}
    </Seed>
  );
}
