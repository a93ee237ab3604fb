import type { Metadata } from 'next';
import type { ReactNode } from 'react';
import { Preload } from '@/app/_kit/api/preload';
import { signedInVisit } from '@/app/_kit/api/visit';
import { Panel } from '@/app/_kit/ui/panel';
import { Page } from '@/app/_site';
import { CallSetting } from '@/app/(community)/_parts/call-setting';
import type { NextProps } from '../_parts/next-path';
import { ProviderLink } from './links';
import { PushNotices } from './notices';
import { BlockedPlayers, PrivateHistory } from './privacy';
import { ChangePassword, NewRecoveryCode, SignOutEverywhere } from './security';
import { Tokens } from './tokens';
import { DeleteAccount, DownloadData } from './your-data';

export const metadata: Metadata = { title: 'Settings' };

export default async function SettingsPage({ searchParams }: NextProps): Promise<ReactNode> {
  const { api } = await signedInVisit('/settings');
  const { name, bot } = await api.account.me();
  const { password, providers } = await api.account.waysIn();
  const waysIn = Number(password) + providers.filter(({ linked }) => linked).length;
  const { link } = await searchParams;
  return (
    <Preload queries={['calls.wish', 'account.waysIn']}>
      <Page title="Settings" description={`Signed in as ${name}.`} width="text">
        <div className="flex flex-col gap-5">
          <Panel id="notices" title="Notices">
            <PushNotices />
            {!bot && <CallSetting />}
          </Panel>
          <Panel title="Privacy">
            {!bot && <PrivateHistory />}
            <BlockedPlayers />
          </Panel>
          <Panel title="Signing in">
            <ChangePassword name={name} hasOne={password} />
            {password && <NewRecoveryCode />}
            {providers.map((each) => (
              <ProviderLink key={each.id} provider={each} returned={link === each.id} isLastWay={waysIn === 1} />
            ))}
            <SignOutEverywhere />
          </Panel>
          <Panel id="tokens" title="Tokens for programs">
            <Tokens />
          </Panel>
          <Panel title="Your data">
            <DownloadData />
            <DeleteAccount />
          </Panel>
        </div>
      </Page>
    </Preload>
  );
}
