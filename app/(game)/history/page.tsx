import { ChartColumn, Download, FileUp } from 'lucide-react';
import type { Metadata } from 'next';
import type { ReactNode } from 'react';
import { Preload } from '@/app/_kit/api/preload';
import { signInFirst, visitAfterChanges } from '@/app/_kit/api/visit';
import { buttonClass, ButtonLink } from '@/app/_kit/ui/button';
import { Page } from '@/app/_site';
import { HistoryList } from '../_parts/history/history-list';

export const metadata: Metadata = { title: 'History' };

export default async function HistoryPage(): Promise<ReactNode> {
  if (!(await visitAfterChanges('/history')).player) signInFirst('/history');
  return (
    <Preload
      queries={[
        ['history.list', {}, 'paged'],
        ['statistics.record', {}],
      ]}
    >
      <Page
        title="History"
        description="Every game you have finished, apart from practice. Choose one to watch it again."
        actions={
          <>
            <ButtonLink href="/stats">
              <ChartColumn aria-hidden /> Statistics
            </ButtonLink>
            <ButtonLink href="/replay">
              <FileUp aria-hidden /> Open a file
            </ButtonLink>
            <a href="/history/games.csv" download className={buttonClass()}>
              <Download aria-hidden /> CSV
            </a>
            <a
              href="/history/games.ndjson"
              download
              className={buttonClass()}
              title="Every move, with one game file on each line"
            >
              <Download aria-hidden /> Game files
            </a>
          </>
        }
      >
        <HistoryList />
      </Page>
    </Preload>
  );
}
