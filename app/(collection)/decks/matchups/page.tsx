import type { Metadata } from 'next';
import type { ReactNode } from 'react';
import { visit } from '@/app/_kit/api/visit';
import { sharedDeckPath } from '@/app/_kit/card/deck-path';
import { ButtonLink } from '@/app/_kit/ui/button';
import { Panel } from '@/app/_kit/ui/panel';
import { Notice } from '@/app/_kit/ui/states';
import { Page } from '@/app/_site';
import { CURRENT_RULESET } from '@/engine';
import { counted } from '@/engine/text';
import { MatchupList } from '../_parts/matchup-list';
import { ratesOf } from './rates';
import { Grid } from './grid';

export const metadata: Metadata = { title: 'Match-ups' };

export default async function MatchupsPage(): Promise<ReactNode> {
  const table = await (await visit()).api.statistics.matchups();
  const { source, decks, playersGames, needed } = table;
  const paths = CURRENT_RULESET.archetypes.map(sharedDeckPath);
  return (
    <Page title="Match-ups" description="Each deck’s score against the others.">
      <Notice className="mb-5">
        {source === 'bots'
          ? `These are games between bots. Players’ results take their place after ${needed} games here between different archetypes (${playersGames} so far).`
          : `These are ${counted(playersGames, 'game')} between players here, in the queues and rated challenges. Each deck counts as its nearest archetype.`}
      </Notice>
      <Panel className="max-lg:hidden">
        <Grid table={table} paths={paths} />
      </Panel>
      <div className="flex flex-col gap-2 lg:hidden">
        {decks.map((name, row) => (
          <details key={name} name="deck" open={row === 0} className="panel px-4">
            <summary className="py-3 font-display font-bold text-parchment">{name}</summary>
            <MatchupList label={`${name} against the others`} rows={ratesOf(table, row).toSpliced(row, 1)} />
            <ButtonLink href={paths[row] ?? '/decks'} size="sm" className="my-4">
              See {name}
            </ButtonLink>
          </details>
        ))}
      </div>
    </Page>
  );
}
