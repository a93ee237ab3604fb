import type { Metadata } from 'next';
import type { ReactNode } from 'react';
import { Preload } from '@/app/_kit/api/preload';
import { signedInVisit } from '@/app/_kit/api/visit';
import { Page } from '@/app/_site';
import { FriendList } from './friend-list';
import { AddFriend, Requests } from './requests';

export const metadata: Metadata = { title: 'Friends' };

export default async function FriendsPage(): Promise<ReactNode> {
  await signedInVisit('/friends');
  return (
    <Preload queries={['friend.list', 'deck.list']}>
      <Page title="Friends" description="Who is here, and how you stand against each.">
        <div className="grid grid-cols-1 items-start gap-5 lg:grid-cols-[1fr_22rem]">
          <div className="flex flex-col gap-5">
            <Requests />
            <FriendList />
          </div>
          <AddFriend />
        </div>
      </Page>
    </Preload>
  );
}
