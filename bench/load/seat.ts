import type { Command, Random } from '@/engine';
import type { TableNews } from '@/server/modules/game';
import { httpClient } from '@/server/testing/client';
import { SimulatedPage } from './page';
import type { LoadedSite } from './site';

export interface Sight {
  seq: number;
  legal: Command[];
  over: boolean;
}

/** One player's connection to a game, on any server. */
export interface Seat {
  /** What the player saw last. */
  sight: Sight;
  onSight?: (sight: Sight) => void;
  submit(command: Command): void;
  close(): void;
}

/** The bot of these benchmarks: any legal command. */
export function chooseCommand({ legal }: Sight, random: Random): Command | undefined {
  return legal[Math.floor(random() * legal.length)];
}

/** A page at a table. With `reads`, it also asks for all that the result screen shows. */
export async function sorcerySeat(
  site: Pick<LoadedSite, 'url' | 'mark'>,
  gameId: string,
  cookie: string,
  reads = true,
): Promise<Seat & { page: SimulatedPage }> {
  const page = await new SimulatedPage(site.url, cookie, site.mark(), reads).opened();
  const { seq, legal, mode } = await httpClient(site.url, cookie).game.get.query({ gameId });
  const seat: Seat & { page: SimulatedPage } = {
    page,
    sight: { seq, legal, over: false },
    submit: (command) => page.submit({ gameId, seq: seat.sight.seq, command }),
    close: () => page.close(),
  };
  await page.follow('game.poll', { gameId, seq }, ({ progress }: TableNews) => {
    if (!progress) return;
    seat.sight = { seq: progress.seq, legal: progress.legal, over: progress.result !== null };
    seat.onSight?.(seat.sight);
    if (!progress.result || !reads) return;
    page.show(Object.fromEntries(['game.get', 'reward.forGame', 'honour.forGame'].map((path) => [path, { gameId }])));
    void page.follow(mode === 'event' ? 'event.match' : 'challenge.rematchStatus', { gameId });
  });
  return seat;
}
