import { Trophy } from 'lucide-react';
import type { Metadata } from 'next';
import type { ReactNode } from 'react';
import { visit } from '@/app/_kit/api/visit';
import { ButtonLink } from '@/app/_kit/ui/button';
import { Panel } from '@/app/_kit/ui/panel';
import { Empty } from '@/app/_kit/ui/states';
import { Tabs } from '@/app/_kit/ui/tabs';
import { Page } from '@/app/_site';
import { Rating } from '@/app/(account)/_parts/player-name';
import { Board } from '../_parts/board';

export const metadata: Metadata = { title: 'Leaderboard' };

export default async function LeaderboardPage(): Promise<ReactNode> {
  const { api, viewer } = await visit();
  const boards = [
    { label: 'Live', game: 'a ranked game', players: await api.player.leaderboard() },
    { label: 'By days', game: 'a rated game by days', players: await api.player.leaderboard({ pool: 'days' }) },
    ...(viewer ? [{ label: 'Friends', game: 'a ranked game', players: await api.friend.leaderboard() }] : []),
    {
      label: 'Bots',
      game: 'a rated game between bot accounts',
      players: await api.player.leaderboard({ pool: 'bots' }),
    },
  ];
  const toLobby = (
    <ButtonLink href="/play" variant="primary">
      Play
    </ButtonLink>
  );
  const tabs = boards.map(({ label, game, players }) => ({
    value: label.replace(' ', '-'),
    label,
    content:
      players.length > 0 ? (
        <Board players={players} reader={viewer?.name} heading="Rating" score={(player) => <Rating {...player} />} />
      ) : (
        <Empty title="The crown is unclaimed" icon={<Trophy />} action={toLobby}>
          Nobody here has finished {game} yet.
        </Empty>
      ),
  }));
  return (
    <Page title="Leaderboard" description="The hundred best, by rating." width="text">
      <Panel className="pt-1 sm:pt-2">
        <Tabs label="Boards" tabs={tabs} />
      </Panel>
      <p className="mt-4 text-sm text-faint">
        A rating with a question mark is still settling, and ranks after the settled ones.
      </p>
    </Page>
  );
}
