import type { ReactNode } from 'react';
import { Loading } from '../ui/states';

/** What the server sends in place of a table that only the browser draws. */
export function LayingTable(): ReactNode {
  return (
    <main className="candlelit grid h-dvh place-items-center">
      <Loading label="Laying the table" />
    </main>
  );
}
