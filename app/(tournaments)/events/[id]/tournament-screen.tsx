'use client';

import { Pause } from 'lucide-react';
import type { ReactNode } from 'react';
import { Badge } from '@/app/_kit/ui/badge';
import { Panel } from '@/app/_kit/ui/panel';
import { Tabs } from '@/app/_kit/ui/tabs';
import { CatalogueContext } from '@/app/(collection)/_parts/catalogue';
import { MadeCards } from '@/app/(workshop)/_parts/made-cards';
import { rulesetWith } from '@/engine/made';
import type { TournamentReport } from '@/server/modules/tournaments';
import { Bracket } from '../../_parts/bracket';
import { TournamentClock } from '../../_parts/countdown';
import { useIsStaff } from '../../_parts/invitation';
import { Podium } from '../../_parts/podium';
import { type LiveTournament, useTournament } from '../../_parts/use-tournament';
import { tournamentSummary, hasStandings, stageName } from '../../_parts/words';
import { About } from './about';
import { CallOff } from './call-off';
import { OwnCards } from './limited/own-cards';
import { nextUp } from './next-up';
import { OrganiserDesk } from './organiser-desk';
import { Pairings } from './pairings';
import { Standings } from './standings';
import { TournamentLog } from './tournament-log';
import { YourSeat } from './your-seat';

function StageBar({ tournament }: { tournament: LiveTournament }): ReactNode {
  return (
    <div className="panel flex items-center justify-between gap-4 px-4 py-3 sm:px-5">
      <div className="min-w-0">
        <p className="flex items-center gap-2 font-display text-lg font-bold text-gold-bright">
          {stageName(tournament)}
          {tournament.paused && (
            <Badge tone="danger" className="font-sans">
              <Pause aria-hidden /> Paused
            </Badge>
          )}
        </p>
        <p className="text-sm text-muted">{tournamentSummary(tournament)}</p>
      </div>
      <TournamentClock tournament={tournament} className="text-2xl sm:text-3xl" />
    </div>
  );
}

function Results({ tournament }: { tournament: LiveTournament }): ReactNode {
  const bracket = (
    <div tabIndex={0} role="group" aria-label="Bracket" className="overflow-x-auto pb-2 text-sm">
      <Bracket tournament={tournament} />
    </div>
  );
  const tabs = [
    {
      value: 'standings',
      label: hasStandings(tournament) ? 'Standings' : 'Players',
      content: <Standings tournament={tournament} />,
    },
    tournament.round > 0 && { value: 'pairings', label: 'Pairings', content: <Pairings tournament={tournament} /> },
    tournament.pairings.at(-1)?.knockout && { value: 'bracket', label: 'Bracket', content: bracket },
    tournament.set && {
      value: 'set',
      label: 'Set',
      content: <MadeCards label={tournament.set.name} cards={tournament.set.cards} />,
    },
    { value: 'log', label: 'Log', content: <TournamentLog log={tournament.log} /> },
    { value: 'about', label: 'Rules', content: <About tournament={tournament} /> },
  ];
  return (
    <Panel className="pt-1 sm:pt-2 max-sm:**:[[role=tab]]:px-1.5">
      <Tabs label="This event" tabs={tabs.flatMap((tab) => tab || [])} />
    </Panel>
  );
}

interface TournamentScreenProps {
  initial: TournamentReport;
  /** The host's way to give prizes. */
  prizes: ReactNode;
}

export function TournamentScreen({ initial, prizes }: TournamentScreenProps): ReactNode {
  const tournament = useTournament(initial);
  const next = nextUp(tournament);
  const isStaff = useIsStaff();
  const awaitsPrizes = tournament.stage === 'finished' && !tournament.log.some(({ act }) => act.kind === 'prizes');
  return (
    <CatalogueContext value={rulesetWith(initial.set?.cards, initial.rulesVersion)}>
      <div className="flex flex-col gap-4">
        {next.kind === 'cards' ? <OwnCards tournament={tournament} /> : <StageBar tournament={tournament} />}
        <div className="grid grid-cols-1 items-start gap-4 lg:grid-cols-[1fr_22rem]">
          <div className="flex flex-col gap-4 lg:order-2">
            <YourSeat tournament={tournament} next={next} />
            {tournament.organising && tournament.state !== 'finished' && <OrganiserDesk tournament={tournament} />}
            {awaitsPrizes && prizes}
            {isStaff && !tournament.organising && tournament.state !== 'finished' && (
              <Panel title="Staff">
                <CallOff id={tournament.id} />
              </Panel>
            )}
          </div>
          <div className="flex min-w-0 flex-col gap-4">
            {tournament.stage === 'finished' && (
              <Panel className="pb-0 max-sm:text-[0.8rem] sm:pb-0">
                <Podium standings={tournament.standings} />
              </Panel>
            )}
            <Results tournament={tournament} />
          </div>
        </div>
      </div>
    </CatalogueContext>
  );
}
