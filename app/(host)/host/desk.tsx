'use client';

import { parseAsString } from 'nuqs';
import type { ReactNode } from 'react';
import { Panel } from '@/app/_kit/ui/panel';
import { Tabs } from '@/app/_kit/ui/tabs';
import { useAddress } from '@/app/_kit/ui/use-address';
import { CardBans } from './card-bans';
import { Health } from './health';
import { Reports } from './reports';
import { Roster } from './roster';
import { SiteSettingsForm } from './site-settings-form';
import { StaffLog } from './staff-log';

const ADDRESS = { tab: parseAsString };

export function Desk({ isHost }: { isHost: boolean }): ReactNode {
  const [{ tab }, setAddress] = useAddress(ADDRESS);
  const forHosts = [
    { value: 'site', label: 'Site', content: <SiteSettingsForm /> },
    { value: 'cards', label: 'Cards', content: <CardBans /> },
    { value: 'health', label: 'Health', content: <Health /> },
  ];
  const tabs = [
    { value: 'reports', label: 'Reports', content: <Reports isHost={isHost} /> },
    { value: 'players', label: 'Players', content: <Roster isHost={isHost} /> },
    ...(isHost ? forHosts : []),
    { value: 'log', label: 'Log', content: <StaffLog /> },
  ];
  return (
    <Panel className="pt-1 sm:pt-2 max-sm:**:[[role=tab]]:px-1.5">
      <Tabs
        label="Sections"
        tabs={tabs}
        value={tabs.find(({ value }) => value === tab)?.value ?? 'reports'}
        onChange={(value) => setAddress({ tab: value })}
      />
    </Panel>
  );
}
