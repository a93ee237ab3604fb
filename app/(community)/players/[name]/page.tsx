import { ArrowLeftRight, Eye, Lock, Swords } from 'lucide-react';
import type { Metadata } from 'next';
import { notFound } from 'next/navigation';
import { cache, type ReactNode } from 'react';
import { orNotFound, visit } from '@/app/_kit/api/visit';
import { Button, ButtonLink } from '@/app/_kit/ui/button';
import { Empty } from '@/app/_kit/ui/states';
import { monthName } from '@/app/_kit/ui/time';
import { Page } from '@/app/_site';
import { BlockButton } from '@/app/(account)/_parts/block-button';
import { Rating } from '@/app/(account)/_parts/player-name';
import { ReportPlayer } from '@/app/(account)/_parts/report-dialog';
import { newTradePath } from '@/app/(collection)/_parts/paths';
import { HistoryList } from '@/app/(game)/_parts/history/history-list';
import { PlayerRecord } from '@/app/(game)/_parts/history/player-record';
import { RatingPanel } from '@/app/(game)/_parts/rating-panel';
import { ChallengeDialog } from '@/app/(lobby)/_parts/challenge-dialog';
import { Trophies } from '@/app/(tournaments)/_parts/trophies';
import type { Profile } from '@/server/modules/community';
import { Avatar } from '../../_parts/avatar';
import { FriendButton } from './friend-button';
import { Honours } from './honours';

interface Props {
  params: Promise<{ name: string }>;
}

function decoded(segment: string): string {
  try {
    return decodeURIComponent(segment);
  } catch {
    return notFound();
  }
}

const load = cache(async (segment: string): Promise<Profile> =>
  orNotFound((await visit()).api.player.profile({ name: decoded(segment) })),
);

export async function generateMetadata({ params }: Props): Promise<Metadata> {
  return { title: (await load((await params).name)).name };
}

export default async function ProfilePage({ params }: Props): Promise<ReactNode> {
  const { viewer, api } = await visit();
  const profile = await load((await params).name);
  const { name, bot, guest, portrait, joinedAt, online, byDays, solo, hidden, liveGameId } = profile;
  const other = viewer && viewer.name !== name;
  return (
    <Page
      title={
        <span translate="no" className="flex items-center gap-3">
          <Avatar portrait={portrait} className="size-14" />
          {name}
        </span>
      }
      description={`${bot ? 'A program plays this account. ' : ''}${online ? 'Here now. ' : ''}Playing since ${monthName(joinedAt)}.`}
      actions={
        <>
          {liveGameId && (
            <ButtonLink href={`/game/${liveGameId}`}>
              <Eye aria-hidden /> Watch live
            </ButtonLink>
          )}
          {other && (
            <>
              <ChallengeDialog
                to={name}
                toBot={bot}
                trigger={
                  <Button variant="primary">
                    <Swords aria-hidden /> Challenge
                  </Button>
                }
              />
              {!bot && !guest && !viewer.bot && (
                <ButtonLink href={newTradePath(name)}>
                  <ArrowLeftRight aria-hidden /> Trade
                </ButtonLink>
              )}
              {!guest && <FriendButton name={name} />}
              <BlockButton name={name} />
              <ReportPlayer name={name} />
            </>
          )}
          {viewer && !other && <ButtonLink href="/honours">Change your portrait</ButtonLink>}
        </>
      }
    >
      <div className="flex flex-col gap-5">
        {!guest && (
          <RatingPanel title={bot ? 'Rating among bots' : 'Rating'} kind={bot ? 'rated' : 'ranked'} {...profile}>
            {byDays && (
              <p className="mt-2 text-sm">
                By days: <Rating {...byDays} />
              </p>
            )}
          </RatingPanel>
        )}
        {solo.games > 0 && <RatingPanel title="Solo rating" kind="ladder" {...solo} />}
        {!bot && !guest && <Honours {...profile} />}
        {hidden ? (
          <Empty title="These games are private" icon={<Lock />} />
        ) : (
          <>
            <Trophies trophies={await api.event.trophies({ name })} />
            <PlayerRecord name={name} />
            <HistoryList player={name} />
          </>
        )}
      </div>
    </Page>
  );
}
