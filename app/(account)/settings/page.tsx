import type { Metadata } from 'next';
import type { ReactNode } from 'react';
import { signedInVisit } from '@/app/_kit/api/visit';
import { Panel } from '@/app/_kit/ui/panel';
import { Page } from '@/app/_site';
import { PushNotices } from './notices';
import { BlockedPlayers, PrivateHistory } from './privacy';
import { ChangePassword, NewRecoveryCode, SignOutEverywhere } from './security';
import { Tokens } from './tokens';
import { DeleteAccount, DownloadData } from './your-data';

export const metadata: Metadata = { title: 'Settings' };

export default async function SettingsPage(): Promise<ReactNode> {
  const { api } = await signedInVisit('/settings');
  const { name, bot } = await api.account.me();
  return (
    <Page title="Settings" description={`Signed in as ${name}.`} width="text">
      <div className="flex flex-col gap-5">
        <Panel title="Notices">
          <PushNotices />
        </Panel>
        <Panel title="Privacy">
          {!bot && <PrivateHistory />}
          <BlockedPlayers />
        </Panel>
        <Panel title="Signing in">
          <ChangePassword name={name} />
          <NewRecoveryCode />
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
  );
}
