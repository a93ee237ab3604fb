import type { Metadata } from 'next';
import type { ReactNode } from 'react';
import { Panel } from '@/app/_kit/ui/panel';
import { Page } from '@/app/_site';
import { GuestWarning } from '../_parts/guest-warning';
import { RecoverForm } from './recover-form';

export const metadata: Metadata = { title: 'Recover your account' };

export default function RecoverPage(): ReactNode {
  return (
    <Page
      title="Recover your account"
      description="Use the code that you were given when you signed up. Without it, ask whoever runs this site."
      width="narrow"
    >
      <Panel>
        <GuestWarning next="/play" />
        <RecoverForm />
      </Panel>
    </Page>
  );
}
