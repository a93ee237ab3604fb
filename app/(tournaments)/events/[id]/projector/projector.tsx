'use client';

import './projector.css';
import { Maximize } from 'lucide-react';
import type { ReactNode } from 'react';
import { useReachable } from '@/app/_kit/api/connection';
import { useSite } from '@/app/_kit/api/viewer';
import { Picture } from '@/app/_kit/card/picture';
import { useWakeLock } from '@/app/_kit/table/state/use-wake-lock';
import { Button } from '@/app/_kit/ui/button';
import { Bracket } from '@/app/(tournaments)/_parts/bracket';
import { TournamentClock } from '@/app/(tournaments)/_parts/countdown';
import { isLocal, LOCAL_WARNING, QrCode, useInvitation } from '@/app/(tournaments)/_parts/invitation';
import { Podium } from '@/app/(tournaments)/_parts/podium';
import { type LiveTournament, useTournament } from '@/app/(tournaments)/_parts/use-tournament';
import { tournamentSummary, stageName } from '@/app/(tournaments)/_parts/words';
import type { TournamentReport } from '@/server/modules/tournaments';
import { Frame } from './board';
import { PairingsBoard, PlayersBoard, StandingsBoard } from './boards';
import { FeaturedGame } from './featured-game';

/** A bracket with more rounds to go than this does not fit, and is shown as pairings. */
const BRACKET_ROUNDS = 4;

function Heading({ tournament }: { tournament: LiveTournament }): ReactNode {
  const { name, paused } = tournament;
  const alert = useReachable() ? paused && 'Paused' : 'Reconnecting…';
  return (
    <header className="flex h-22 shrink-0 items-center gap-6">
      <div className="min-w-0 grow">
        <h1 className="gilded truncate font-display text-[2.6rem]/tight font-bold">{name}</h1>
        <p className="truncate font-serif text-2xl text-muted">{tournamentSummary(tournament)}</p>
      </div>
      <p className="text-right font-display text-3xl font-bold whitespace-nowrap text-parchment">
        {stageName(tournament)}
        {alert && <span className="block text-danger">{alert}</span>}
      </p>
      <TournamentClock tournament={tournament} className="text-7xl" />
    </header>
  );
}

function Door({ tournament, small }: { tournament: TournamentReport; small?: boolean }): ReactNode {
  const link = useInvitation(tournament);
  const needsCode = useSite().needsInvite && link && !link.includes('invite=');
  const words = tournament.takesEntries
    ? `Scan to enter${needsCode ? ', and ask for the code' : ''}`
    : 'Scan for results';
  if (small) {
    return (
      <div className="panel flex shrink-0 items-center gap-5 p-3">
        <QrCode link={link} className="w-36" />
        <p className="font-display text-2xl font-bold text-gold">{words}</p>
      </div>
    );
  }
  return (
    <div className="panel flex grow flex-col items-center justify-center gap-4 p-5 text-center">
      <QrCode link={link} className="w-full" />
      <p className="font-display text-4xl font-bold text-gold">{words}</p>
      {link &&
        (isLocal(link) ? (
          <p className="text-danger">{LOCAL_WARNING}</p>
        ) : (
          <p translate="no" className="text-lg wrap-anywhere text-muted">
            {link.replace(/^https?:\/\/|\?.*/g, '')}
          </p>
        ))}
    </div>
  );
}

/** The top table that is still playing, or else the way in. */
function Feature({ tournament }: { tournament: TournamentReport }): ReactNode {
  const { liveGameId, players = [], gameIds = [] } = tournament.pairings.find((pairing) => pairing.liveGameId) ?? {};
  // The first seat changes hands with each game of a match.
  const names = gameIds.length % 2 === 1 ? players : players.toReversed();
  return (
    <div className="flex w-106 shrink-0 flex-col gap-4">
      {liveGameId && <FeaturedGame key={liveGameId} eventId={tournament.id} gameId={liveGameId} names={names} />}
      <Door tournament={tournament} small={Boolean(liveGameId)} />
    </div>
  );
}

function Boards({ tournament }: { tournament: TournamentReport }): ReactNode {
  const { stage, round, pairings, standings, schedule } = tournament;
  if (stage === 'cancelled') return <p className="m-auto font-serif text-5xl text-muted">This event was cancelled.</p>;
  if (stage === 'finished') {
    return (
      <>
        <div className="panel flex flex-3 items-end overflow-hidden px-8 text-[1.6rem]">
          <Podium standings={standings} />
        </div>
        <StandingsBoard tournament={tournament} className="flex-2" />
      </>
    );
  }
  const bracketFits = pairings.at(-1)?.knockout && schedule.swiss + schedule.knockout - round < BRACKET_ROUNDS;
  return (
    <>
      {round === 0 && <PlayersBoard tournament={tournament} mostColumns={4} className="grow" />}
      {bracketFits && (
        <Frame
          title="Bracket"
          className={`grow ${schedule.knockout < BRACKET_ROUNDS ? 'text-[1.6rem]' : 'text-[1rem]'}`}
        >
          <Bracket tournament={tournament} mostRounds={BRACKET_ROUNDS} />
        </Frame>
      )}
      {round > 0 && !bracketFits && (
        <>
          <PairingsBoard tournament={tournament} className="flex-5" />
          <StandingsBoard tournament={tournament} className="flex-4" />
        </>
      )}
      <Feature tournament={tournament} />
    </>
  );
}

export function Projector({ initial }: { initial: TournamentReport }): ReactNode {
  const tournament = useTournament(initial);
  useWakeLock(true);
  return (
    <main className="projector candlelit group relative isolate flex h-dvh flex-col gap-3 overflow-hidden px-6 pt-3 pb-5">
      <Picture
        path="vista"
        className="absolute inset-x-0 top-0 -z-10 h-64 w-full mask-b-from-45% object-cover object-[50%_88%] opacity-40"
      />
      <Heading tournament={tournament} />
      <div className="flex min-h-0 grow gap-4">
        <Boards tournament={tournament} />
      </div>
      <Button
        size="sm"
        onClick={() => void document.documentElement.requestFullscreen()}
        className="absolute bottom-1 left-1 opacity-0 group-hover:opacity-100 focus:opacity-100 in-[:fullscreen]:hidden"
      >
        <Maximize aria-hidden /> Full screen
      </Button>
    </main>
  );
}
