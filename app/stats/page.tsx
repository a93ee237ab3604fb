import type { Metadata } from 'next';
import type { ReactNode } from 'react';
import { visit } from '@/app/_api/visit';
import { percent, range } from '@/app/_components/history/interval';
import { PlayerRecord } from '@/app/_components/history/player-record';
import { Page } from '@/app/_components/site';
import { ButtonLink } from '@/app/_components/ui/button';
import { Panel } from '@/app/_components/ui/panel';
import { Empty } from '@/app/_components/ui/states';
import { counted } from '@/engine/text';
import { CardTable } from './card-table';

export const metadata: Metadata = { title: 'Statistics' };

export default async function StatisticsPage(): Promise<ReactNode> {
  const { api, viewer } = await visit();
  const { games, firstSeat, cards } = await api.statistics.cards();
  return (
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
                {range(firstSeat)}). A card’s play rate is the share of decks that held it, and its win rate is that of
                those decks. A draw counts as half a win.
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
  );
}
