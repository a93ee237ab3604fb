'use client';

import { Pause } from 'lucide-react';
import type { ReactNode } from 'react';
import { CatalogueContext } from '@/app/_components/collection/catalogue';
import { Badge } from '@/app/_components/ui/badge';
import { Panel } from '@/app/_components/ui/panel';
import { Tabs } from '@/app/_components/ui/tabs';
import { MadeCards } from '@/app/_components/workshop/made-cards';
import { rulesetWith } from '@/engine/made';
import type { EventReport } from '@/server/features/events';
import { Bracket } from '../_parts/bracket';
import { EventClock } from '../_parts/countdown';
import { useIsStaff } from '../_parts/invitation';
import { Podium } from '../_parts/podium';
import { type LiveEvent, useEvent } from '../_parts/use-event';
import { eventSummary, hasStandings, stageName } from '../_parts/words';
import { About } from './about';
import { CallOff } from './call-off';
import { EventLog } from './event-log';
import { OwnCards } from './limited/own-cards';
import { nextUp } from './next-up';
import { OrganiserDesk } from './organiser-desk';
import { Pairings } from './pairings';
import { Standings } from './standings';
import { YourSeat } from './your-seat';

function StageBar({ event }: { event: LiveEvent }): ReactNode {
  return (
    <div className="panel flex items-center justify-between gap-4 px-4 py-3 sm:px-5">
      <div className="min-w-0">
        <p className="flex items-center gap-2 font-display text-lg font-bold text-gold-bright">
          {stageName(event)}
          {event.paused && (
            <Badge tone="danger" className="font-sans">
              <Pause aria-hidden /> Paused
            </Badge>
          )}
        </p>
        <p className="text-sm text-muted">{eventSummary(event)}</p>
      </div>
      <EventClock event={event} className="text-2xl sm:text-3xl" />
    </div>
  );
}

function Results({ event }: { event: LiveEvent }): ReactNode {
  const bracket = (
    <div tabIndex={0} role="group" aria-label="Bracket" className="overflow-x-auto pb-2 text-sm">
      <Bracket event={event} />
    </div>
  );
  const tabs = [
    { value: 'standings', label: hasStandings(event) ? 'Standings' : 'Players', content: <Standings event={event} /> },
    event.round > 0 && { value: 'pairings', label: 'Pairings', content: <Pairings event={event} /> },
    event.pairings.at(-1)?.knockout && { value: 'bracket', label: 'Bracket', content: bracket },
    event.set && { value: 'set', label: 'Set', content: <MadeCards label={event.set.name} cards={event.set.cards} /> },
    { value: 'log', label: 'Log', content: <EventLog log={event.log} /> },
    { value: 'about', label: 'Rules', content: <About event={event} /> },
  ];
  return (
    <Panel className="pt-1 sm:pt-2 max-sm:**:[[role=tab]]:px-1.5">
      <Tabs label="This event" tabs={tabs.flatMap((tab) => tab || [])} />
    </Panel>
  );
}

export function EventScreen({ initial }: { initial: EventReport }): ReactNode {
  const event = useEvent(initial);
  const next = nextUp(event);
  const isStaff = useIsStaff();
  return (
    <CatalogueContext value={rulesetWith(initial.set?.cards)}>
      <div className="flex flex-col gap-4">
        {next.kind === 'cards' ? <OwnCards event={event} /> : <StageBar event={event} />}
        <div className="grid grid-cols-1 items-start gap-4 lg:grid-cols-[1fr_22rem]">
          <div className="flex flex-col gap-4 lg:order-2">
            <YourSeat event={event} next={next} />
            {event.organising && event.state !== 'finished' && <OrganiserDesk event={event} />}
            {isStaff && !event.organising && event.state !== 'finished' && (
              <Panel title="Staff">
                <CallOff id={event.id} />
              </Panel>
            )}
          </div>
          <div className="flex min-w-0 flex-col gap-4">
            {event.stage === 'finished' && (
              <Panel className="pb-0 max-sm:text-[0.8rem] sm:pb-0">
                <Podium standings={event.standings} />
              </Panel>
            )}
            <Results event={event} />
          </div>
        </div>
      </div>
    </CatalogueContext>
  );
}
