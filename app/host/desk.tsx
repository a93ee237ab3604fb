'use client';

import { useQueryState } from 'nuqs';
import type { ReactNode } from 'react';
import { Panel } from '@/app/_components/ui/panel';
import { Tabs } from '@/app/_components/ui/tabs';
import { CardBans } from './card-bans';
import { Health } from './health';
import { HouseRules } from './house-rules';
import { Reports } from './reports';
import { Roster } from './roster';
import { StaffLog } from './staff-log';

export function Desk({ isHost }: { isHost: boolean }): ReactNode {
  const [tab, setTab] = useQueryState('tab');
  const forHosts = [
    { value: 'site', label: 'Site', content: <HouseRules /> },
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
        onChange={(value) => void setTab(value)}
      />
    </Panel>
  );
}
