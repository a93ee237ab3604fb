import type { ReactNode } from 'react';
import { usePlayer, useViewer } from '@/app/_kit/api/viewer';
import { ButtonLink } from '@/app/_kit/ui/button';
import { Link } from '@/app/_kit/ui/link';
import { Rating } from '@/app/(account)/_parts/player-name';
import { ReportPlayer } from '@/app/(account)/_parts/report-dialog';
import { GameReward } from '@/app/(collection)/_parts/rewards/game-reward';
import { GameHonours } from '@/app/(community)/_parts/game-honours';
import { RatingChange } from '@/app/(game)/_parts/history/rating-change';
import { MeetAgain } from '@/app/(game)/_parts/meet-again';
import { BotRematch } from '@/app/(lobby)/_parts/bot-rematch';
import { Rematch } from '@/app/(lobby)/_parts/rematch';
import { EncounterDetails, RunDetails, SoloSteps } from '@/app/(solo)/_parts/after-game';
import { BackToRival, LadderSteps } from '@/app/(solo)/_parts/ladder/ladder-steps';
import { BackToTournament } from '@/app/(tournaments)/_parts/back-to-tournament';
import { MatchNews } from '@/app/(tournaments)/_parts/match-news';
import { otherSeat } from '@/engine';
import type { GameReport } from '@/server/modules/game';

function GuestDetails({ game: { id, terms } }: { game: GameReport }): ReactNode {
  return (
    <div className="flex flex-col items-center gap-2">
      {terms.source === 'event' && <MatchNews gameId={id} />}
      <p className="text-sm text-muted">
        <Link href="/sign-up" className="link">
          Sign up
        </Link>{' '}
        to keep your games, and to earn cards and a rating.
      </p>
    </div>
  );
}

export function GameDetails({ game }: { game: GameReport }): ReactNode {
  const { id, seat, players, terms, result, uncontested } = game;
  const isGuest = usePlayer()?.guest;
  if (seat === null) return null;
  if (isGuest) return <GuestDetails game={game} />;
  const { ratingChange, ...me } = players[seat];
  // An older game may have been rated though uncontested, so call it unrated only if it has no rating change.
  const unrated = terms.ratingPool && uncontested && ratingChange === null && result?.winner !== otherSeat(seat);
  return (
    <div className="flex flex-col items-center gap-2">
      {ratingChange !== null && (
        <p className="text-lg">
          {terms.ratingPool === 'solo' ? 'Solo rating' : 'Rating'}{' '}
          <Rating rating={me.rating} provisional={me.provisional} /> <RatingChange change={ratingChange} />
        </p>
      )}
      {terms.source === 'event' && <MatchNews gameId={id} />}
      {unrated && <p className="text-sm text-muted">This game was hardly played, so your rating stays as it was.</p>}
      <GameHonours gameId={id} />
      {terms.source === 'campaign' && <EncounterDetails game={game} />}
      {terms.source === 'run' ? <RunDetails game={game} /> : <GameReward gameId={id} terms={terms} />}
    </div>
  );
}

export function NextSteps({ game }: { game: GameReport }): ReactNode {
  const { id, seat, terms, players } = game;
  const isMember = useViewer() !== null;
  if (terms.source === 'event') return <BackToTournament id={terms.sourceId} />;
  const level = players[0].botLevel ?? players[1].botLevel;
  const deckId = seat === null ? null : players[seat].deckId;
  const opponent = seat === null ? undefined : players[otherSeat(seat)];
  const solo = seat !== null && terms.pace === 'solo';
  const Steps = terms.source === 'ladder' ? LadderSteps : SoloSteps;
  const lost = seat !== null && game.result?.winner === otherSeat(seat);
  const replay = `/replay/${id}?side=${(seat ?? 0) + 1}`;
  return (
    <>
      {!level && deckId && opponent && <Rematch gameId={id} deckId={deckId} opponent={opponent.name} />}
      {level && deckId && !solo && terms.format !== 'pool' && (
        <BotRematch deckId={deckId} format={terms.format} level={level} against={terms.sourceId ?? undefined} />
      )}
      {!level && opponent && <BackToRival />}
      {solo ? <Steps game={game} /> : <ButtonLink href="/play">{seat === null ? 'Lobby' : 'New game'}</ButtonLink>}
      <ButtonLink href={replay}>Replay</ButtonLink>
      <ButtonLink href={`${replay}&review=1`}>Review</ButtonLink>
      {lost && (!level || terms.source === 'ladder') && (
        <MeetAgain gameId={id} seat={otherSeat(seat)} deckId={deckId} />
      )}
      {isMember && opponent?.hasProfile && <ReportPlayer name={opponent.name} gameId={id} />}
    </>
  );
}
