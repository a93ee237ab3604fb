'use client';

import { Eye, SlidersHorizontal, Swords, UserMinus, Users } from 'lucide-react';
import type { ReactNode } from 'react';
import { trpc } from '@/app/_kit/api/client';
import { useFollowed } from '@/app/_kit/api/use-followed';
import { Button, ButtonLink } from '@/app/_kit/ui/button';
import { Confirm } from '@/app/_kit/ui/dialog';
import { Loaded } from '@/app/_kit/ui/loaded';
import { Panel } from '@/app/_kit/ui/panel';
import { Lines, Rows } from '@/app/_kit/ui/rows';
import { Empty, Notice } from '@/app/_kit/ui/states';
import { PlayerName, Rating } from '@/app/(account)/_parts/player-name';
import { useDeckChoice } from '@/app/(collection)/_parts/deck-choice';
import { ChallengeDialog } from '@/app/(lobby)/_parts/challenge-dialog';
import { useSendChallenge } from '@/app/(lobby)/_parts/use-send-challenge';
import type { Friend } from '@/server/modules/community';
import { Avatar } from '../_parts/avatar';
import { useFriendship } from '../_parts/use-friendship';

/** What one tap offers a friend who is not here. */
const AWAY_CLOCK = { days: 3 };

function recordOf({ wins, losses, draws }: Friend['record']): string {
  if (wins + losses + draws === 0) return 'no games together yet';
  return `you have won ${wins}, lost ${losses}${draws > 0 ? `, drawn ${draws}` : ''}`;
}

function FriendRow({ friend, deckId }: { friend: Friend; deckId: string | undefined }): ReactNode {
  const { name, portrait, online, gameId, record } = friend;
  const { send, busy, error } = useSendChallenge();
  const remove = useFriendship('remove', name);
  return (
    <li className="flex-wrap">
      <span className="relative">
        <Avatar portrait={portrait} className="size-11" />
        {online && <span className="absolute right-0 bottom-0 size-3 rounded-full bg-good ring-2 ring-surface" />}
      </span>
      <span className="flex grow basis-40">
        <Lines
          title={
            <>
              <PlayerName name={name} />{' '}
              <span className="ml-1 text-xs text-muted">
                <Rating {...friend} />
              </span>
            </>
          }
          detail={`${gameId ? 'playing' : online ? 'here now' : 'away'} · ${recordOf(record)}`}
        />
      </span>
      <span className="ml-auto flex items-center gap-1">
        {gameId ? (
          <ButtonLink size="sm" href={`/game/${gameId}`}>
            <Eye aria-hidden /> Watch
          </ButtonLink>
        ) : (
          <Button
            size="sm"
            variant={online ? 'primary' : 'secondary'}
            busy={busy}
            disabled={!deckId}
            onClick={() => deckId && send({ to: name, deckId, clock: online ? undefined : AWAY_CLOCK })}
          >
            <Swords aria-hidden /> {online ? 'Challenge' : 'Challenge by days'}
          </Button>
        )}
        <ChallengeDialog
          to={name}
          trigger={
            <Button variant="ghost" size="icon" aria-label={`Challenge ${name} on other terms`} title="Other terms">
              <SlidersHorizontal aria-hidden />
            </Button>
          }
        />
        <Confirm
          title={`Remove ${name} from your friends?`}
          description="They are not told."
          confirmLabel="Remove"
          danger
          onConfirm={remove.onClick}
          trigger={
            <Button variant="ghost" size="icon" aria-label={`Remove ${name}`} title="Remove">
              <UserMinus aria-hidden />
            </Button>
          }
        />
      </span>
      {error && (
        <Notice tone="danger" className="basis-full">
          {error}
        </Notice>
      )}
    </li>
  );
}

export function FriendList(): ReactNode {
  const list = useFollowed(trpc.friend.list.queryOptions());
  const { deckId } = useDeckChoice('standard');
  return (
    <Panel>
      <Loaded query={list}>
        {(friends) =>
          friends.length === 0 ? (
            <Empty title="No friends here yet" icon={<Users />}>
              Add someone by name, or from their profile after a good game.
            </Empty>
          ) : (
            <Rows>
              {friends.map((friend) => (
                <FriendRow key={friend.name} friend={friend} deckId={deckId} />
              ))}
            </Rows>
          )
        }
      </Loaded>
    </Panel>
  );
}
