import { useQuery } from '@tanstack/react-query';
import { useSearchParams } from 'next/navigation';
import { type ReactNode, useState } from 'react';
import { api, trpc } from '@/app/_kit/api/client';
import { usePlayer, useSite } from '@/app/_kit/api/viewer';
import { Button, ButtonLink } from '@/app/_kit/ui/button';
import { Confirm } from '@/app/_kit/ui/dialog';
import { Notice } from '@/app/_kit/ui/states';
import { DeckField, useDeckChoice } from '@/app/(collection)/_parts/deck-choice';
import { GuestButton } from '@/app/(lobby)/_parts/guest-button';
import { SetChoice } from '@/app/(workshop)/_parts/set-choice';
import type { CardId } from '@/engine';
import type { FormatId } from '@/engine/collection';
import { Countdown } from '../../_parts/countdown';
import { useAct } from '../../_parts/use-act';
import type { LiveTournament } from '../../_parts/use-tournament';
import type { NextUp } from './next-up';

function SignUp({ tournament: { id, rated, format } }: { tournament: LiveTournament }): ReactNode {
  const next = `?next=${encodeURIComponent(`/events/${id}`)}`;
  const invite = useSearchParams().get('invite');
  async function enter(deckId: string): Promise<string> {
    await api.event.join.mutate({ id, deckId: format === 'pool' ? undefined : deckId });
    return `/events/${id}`;
  }
  const asGuest = useSite().guests && !rated;
  return (
    <>
      {asGuest && (
        <GuestButton variant="primary" size="lg" format={format === 'pool' ? 'open' : format} begin={enter}>
          Enter as a guest
        </GuestButton>
      )}
      <ButtonLink
        href={`/sign-up${next}${invite ? `&invite=${encodeURIComponent(invite)}` : ''}`}
        {...(asGuest ? {} : { variant: 'primary', size: 'lg' })}
      >
        Sign up to enter
      </ButtonLink>
      <ButtonLink href={`/sign-in${next}`} variant="ghost">
        I already have an account
      </ButtonLink>
    </>
  );
}

function EnterWithDeck({
  tournament: { id, me, set, invited },
  format,
}: {
  tournament: LiveTournament;
  format: FormatId;
}): ReactNode {
  const choice = useDeckChoice(format);
  const { act, busy } = useAct(id);
  const { deckId } = choice;
  const [chosen, setMade] = useState<CardId[]>([]);
  // A moderator may remove a card after it was chosen.
  const made = chosen.filter((card) => set?.cards.some((each) => each.id === card));
  const enter = (): void => act(() => api.event.join.mutate({ id, deckId, made }));
  const fields = (
    <>
      <DeckField choice={choice} />
      {set && <SetChoice set={set} choice={choice} made={made} onChange={setMade} />}
    </>
  );
  if (me?.status !== 'in') {
    return (
      <>
        {fields}
        <Button variant="primary" size="lg" disabled={!deckId && !invited} busy={busy} onClick={enter}>
          {invited ? `Accept${deckId ? '' : ', with a ready-made deck'}` : 'Enter'}
        </Button>
      </>
    );
  }
  return (
    <details className="text-sm">
      <summary className="py-1 text-muted hover:text-ink">
        Playing <span className="font-medium text-ink">{me.deckName}</span>. Change deck
      </summary>
      <div className="mt-2 flex flex-col gap-3">
        {fields}
        <Button disabled={!deckId || (deckId === me.deckId && !set)} busy={busy} onClick={enter}>
          Play this deck instead
        </Button>
      </div>
    </details>
  );
}

function OtherGame(): ReactNode {
  const { data: status } = useQuery(trpc.queue.status.queryOptions());
  if (!status?.gameId) return null;
  return (
    <ButtonLink href={`/game/${status.gameId}`} variant="primary">
      Finish or concede your other game
    </ButtonLink>
  );
}

function Actions({ tournament, next }: { tournament: LiveTournament; next: NextUp }): ReactNode {
  const { id, me, format, stage, invited } = tournament;
  const { act, busy } = useAct(id);
  const join = (): void => act(() => api.event.join.mutate({ id }));
  const leave = (): void => act(() => api.event.leave.mutate({ id }));
  const choosesDeck = format !== 'pool' && (!me || me.mayChangeDeck);
  if (next.kind === 'enter') {
    const label = me && stage !== 'open' ? 'Come back' : 'Enter';
    return (
      <>
        {choosesDeck ? (
          <EnterWithDeck tournament={tournament} format={format} />
        ) : (
          <Button variant="primary" size="lg" busy={busy} onClick={join}>
            {invited ? 'Accept' : label}
          </Button>
        )}
        {invited && (
          <Button variant="ghost" size="sm" disabled={busy} onClick={leave}>
            Decline
          </Button>
        )}
      </>
    );
  }
  return (
    <>
      {next.kind === 'play' && (
        <ButtonLink href={`/game/${next.gameId}`} variant="primary" size="lg">
          Go to your game
        </ButtonLink>
      )}
      {next.kind === 'held' && <OtherGame />}
      {!me?.agreed && tournament.rated && (
        <>
          <Notice>The organiser entered you, so your games are unrated until you agree.</Notice>
          <Button busy={busy} onClick={join}>
            Play rated
          </Button>
        </>
      )}
      {choosesDeck && <EnterWithDeck tournament={tournament} format={format} />}
      <Confirm
        trigger={
          <Button variant="ghost" size="sm" busy={busy}>
            Leave the event
          </Button>
        }
        title="Leave the event?"
        description={
          stage === 'open'
            ? 'You can enter again.'
            : 'You forfeit any match that you are in. You keep your points, and can come back while entries are open.'
        }
        confirmLabel="Leave"
        danger
        onConfirm={leave}
      />
    </>
  );
}

/** Says what happens next, and offers what the reader can do about it. */
export function YourSeat({ tournament, next }: { tournament: LiveTournament; next: NextUp }): ReactNode {
  const player = usePlayer();
  const admitted = player && !(player.guest && tournament.rated);
  return (
    <section aria-label="What happens next" className="panel flex flex-col gap-3 border-gold-deep/80 p-4 sm:p-5">
      <div aria-live="polite">
        <h2 className="font-serif text-2xl/tight font-bold wrap-anywhere text-parchment">{next.title}</h2>
        <p className="mt-1 text-sm leading-relaxed text-muted">
          {next.text}{' '}
          {next.kind === 'held' && (
            <Countdown ms={next.remainingMs} at={tournament.at} paused={false} className="font-semibold text-ink" />
          )}
        </p>
        {player?.guest && tournament.me && (
          <p className="mt-2 text-sm text-muted">
            Your name here is{' '}
            <b translate="no" className="text-ink">
              {player.name}
            </b>
            .{tournament.state === 'finished' && ' Sign up to keep your place, and to open any prize.'}
          </p>
        )}
      </div>
      {next.kind !== 'over' &&
        (admitted ? <Actions tournament={tournament} next={next} /> : <SignUp tournament={tournament} />)}
    </section>
  );
}
