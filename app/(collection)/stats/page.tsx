import type { Metadata } from 'next';
import type { ReactNode } from 'react';
import { Preload } from '@/app/_kit/api/preload';
import { visit } from '@/app/_kit/api/visit';
import { ButtonLink } from '@/app/_kit/ui/button';
import { Panel } from '@/app/_kit/ui/panel';
import { Empty } from '@/app/_kit/ui/states';
import { Page } from '@/app/_site';
import { percent, range } from '@/app/(game)/_parts/history/interval';
import { PlayerRecord } from '@/app/(game)/_parts/history/player-record';
import { counted } from '@/engine/text';
import { CardTable } from './card-table';

export const metadata: Metadata = { title: 'Statistics' };

export default async function StatisticsPage(): Promise<ReactNode> {
  const { api, viewer } = await visit();
  const { games, firstSeat, cards } = await api.statistics.cards();
  return (
    <Preload queries={[['statistics.record', {}]]}>
      <Page
        title="Statistics"
        description="Each rate comes with its 95% interval: the wider it is, the less the games so far can tell."
        actions={viewer && <ButtonLink href="/history">Your games</ButtonLink>}
      >
        <div className="flex flex-col gap-5">
          {viewer && <PlayerRecord />}
          <Panel title="Cards in ranked games">
            {firstSeat ? (
              <>
                <p className="mb-4 max-w-3xl text-sm leading-relaxed text-muted">
                  From {counted(games, 'game')}, in which the first player scored {percent(firstSeat.value)} (
                  {range(firstSeat)}). A card’s play rate is the share of decks that held it, and its win rate is that
                  of those decks. A draw counts as half a win.
                </p>
                <CardTable cards={cards} />
              </>
            ) : (
              <Empty
                title="Nothing to count yet"
                action={
                  <ButtonLink href="/play" variant="primary">
                    Play ranked
                  </ButtonLink>
                }
              >
                Play rates and win rates appear after the first ranked game.
              </Empty>
            )}
          </Panel>
        </div>
      </Page>
    </Preload>
  );
}
