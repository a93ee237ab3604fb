import { TriangleAlert } from 'lucide-react';
import type { Metadata } from 'next';
import { redirect } from 'next/navigation';
import { cache, type ReactNode } from 'react';
import { orNotFound, visit } from '@/app/_kit/api/visit';
import { Panel } from '@/app/_kit/ui/panel';
import { Empty } from '@/app/_kit/ui/states';
import { Page } from '@/app/_site';
import { LazyMissedWin } from '@/app/(solo)/_parts/puzzles/lazy-missed-win';
import { describeResult } from '@/engine';
import { counted } from '@/engine/text';
import type { Replay } from '@/server/modules/game';
import { moveFrom } from '../../_parts/history/replay-path';
import { MODES } from '../../_parts/history/wording';
import { StoredReplay } from './stored-replay';

interface Props {
  params: Promise<{ id: string }>;
  searchParams: Promise<Record<string, string | string[] | undefined>>;
}

const load = cache(async (gameId: string): Promise<Replay> => {
  const { api } = await visit();
  return orNotFound(api.replay.get({ gameId })).catch((error: unknown) => {
    const live = error instanceof Error && 'code' in error && error.code === 'PRECONDITION_FAILED';
    if (live) redirect(`/game/${gameId}`);
    throw error;
  });
});

function headline(replay: Replay): { title: string; description: string } {
  const {
    players: [first, second],
    result,
    turns,
  } = replay;
  return {
    title: `${first.name} v ${second.name}`,
    description: `${describeResult(result, [first.name, second.name])} ${MODES[replay.mode]} game, ${counted(turns, 'turn')}.`,
  };
}

export async function generateMetadata({ params, searchParams }: Props): Promise<Metadata> {
  const replay = await load((await params).id);
  const { title, description } = headline(replay);
  const move = Math.min(moveFrom((await searchParams).move), replay.record?.moves.length ?? 0);
  return {
    title,
    description,
    robots: { index: false },
    openGraph: {
      title: move > 0 ? `${title}, move ${move}` : title,
      description,
      siteName: 'Sorcery',
      images: '/icon-512.png',
    },
    twitter: { card: 'summary' },
  };
}

export default async function ReplayPage({ params }: Props): Promise<ReactNode> {
  const { id } = await params;
  const replay = await load(id);
  if (!replay.record) {
    return (
      <Page {...headline(replay)} width="text">
        <Panel>
          <Empty title="This game cannot be replayed" icon={<TriangleAlert />}>
            Its stored moves no longer lead to the position in which it ended, and we will not show you a different
            game. The result above is the one that was recorded, and it stands. The fault is in the site’s log.
          </Empty>
        </Panel>
      </Page>
    );
  }
  return (
    <StoredReplay
      MissedWin={LazyMissedWin}
      key={id}
      id={id}
      game={replay.record}
      players={replay.players}
      seat={replay.seat}
    />
  );
}
