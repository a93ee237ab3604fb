import clsx from 'clsx';
import { Trophy } from 'lucide-react';
import type { Metadata } from 'next';
import type { ReactNode } from 'react';
import { visit } from '@/app/_api/visit';
import { PlayerName, Rating } from '@/app/_components/online/player-name';
import { Page } from '@/app/_components/site';
import { ButtonLink } from '@/app/_components/ui/button';
import { Panel } from '@/app/_components/ui/panel';
import { Empty } from '@/app/_components/ui/states';
import { counted } from '@/engine/text';

export const metadata: Metadata = { title: 'Leaderboard' };

const MEDALS = ['text-gold-bright', 'text-parchment', 'text-ember'];

export default async function LeaderboardPage(): Promise<ReactNode> {
  const { api, viewer } = await visit();
  const players = await api.player.leaderboard();
  return (
    <Page
      title="Leaderboard"
      description="The hundred best in ranked games."
      actions={<ButtonLink href="/stats">Card statistics</ButtonLink>}
      width="text"
    >
      <Panel>
        {players.length === 0 ? (
          <Empty
            title="The crown is unclaimed"
            icon={<Trophy />}
            action={
              <ButtonLink href="/play" variant="primary">
                Play ranked
              </ButtonLink>
            }
          >
            Nobody has finished a ranked game yet.
          </Empty>
        ) : (
          <table className="data-table max-sm:[&_:is(td,th)]:px-1">
            <thead>
              <tr>
                <th className="w-0 sm:w-14">
                  <span className="max-sm:sr-only">Rank</span>
                </th>
                <th>Player</th>
                <th className="text-right!">Rating</th>
                <th className="text-right! max-sm:hidden">Games</th>
              </tr>
            </thead>
            <tbody>
              {players.map(({ name, games, ...rating }, index) => (
                <tr key={name} className={clsx(name === viewer?.name && 'bg-gold/10')}>
                  <td className={clsx('font-display text-lg font-bold', MEDALS[index] ?? 'text-muted')}>{index + 1}</td>
                  <td className="wrap-anywhere">
                    <span className="*:whitespace-normal">
                      <PlayerName name={name} />
                    </span>
                    <span className="block text-xs text-muted sm:hidden">{counted(games, 'game')}</span>
                  </td>
                  <td className="w-0 text-right font-semibold sm:w-20">
                    <Rating {...rating} />
                  </td>
                  <td className="w-20 text-right text-muted tabular-nums max-sm:hidden">{games}</td>
                </tr>
              ))}
            </tbody>
          </table>
        )}
      </Panel>
      <p className="mt-4 text-sm text-faint">
        A rating with a question mark is still settling, and ranks after the settled ones.
      </p>
    </Page>
  );
}
