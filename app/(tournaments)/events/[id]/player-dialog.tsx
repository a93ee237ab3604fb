import { useQuery } from '@tanstack/react-query';
import type { ReactNode } from 'react';
import { api, messageOf, trpc } from '@/app/_kit/api/client';
import { sharedDeckPath } from '@/app/_kit/card/deck-path';
import { Button, ButtonLink } from '@/app/_kit/ui/button';
import { Confirm, Dialog } from '@/app/_kit/ui/dialog';
import { Skeleton } from '@/app/_kit/ui/states';
import { profilePath } from '@/app/(account)/_parts/profile-path';
import { CardLines } from '@/app/(collection)/_parts/card-lines';
import { DeckShape } from '@/app/(collection)/_parts/deck-shape';
import { isMade } from '@/engine/made';
import { counted } from '@/engine/text';
import type { TournamentReport, ReportedStanding } from '@/server/modules/tournaments';
import { useAct } from '../../_parts/use-act';
import { hasStandings } from '../../_parts/words';
import { PairingRows } from './pairings';
import { percent, TIE_BREAKS } from './tie-breaks';

function Deck({ id, player }: { id: string; player: number }): ReactNode {
  const { data: deck, error } = useQuery(trpc.event.deck.queryOptions({ id, player }));
  if (error) return <p className="text-sm text-muted">{messageOf(error)}</p>;
  if (!deck) return <Skeleton className="h-24" />;
  if (deck.cards.length === 0) return null;
  return (
    <section>
      <div className="mb-2 flex items-center justify-between gap-2">
        <h3 className="truncate font-serif text-lg font-bold">{deck.name}</h3>
        {!deck.cards.some(isMade) && (
          <ButtonLink href={sharedDeckPath(deck)} size="sm">
            Open the deck
          </ButtonLink>
        )}
      </div>
      <DeckShape cards={deck.cards} sorcerer={deck.sorcerer} />
      <CardLines label="Deck" cards={deck.cards} className="mt-3 sm:grid-cols-2" />
    </section>
  );
}

function Rulings({
  tournament,
  standing: { player, name, status },
}: {
  tournament: TournamentReport;
  standing: ReportedStanding;
}): ReactNode {
  const { id } = tournament;
  const { act, busy } = useAct(id);
  if (status === 'removed') {
    return (
      <Button busy={busy} onClick={() => act(() => api.event.add.mutate({ id, name }))}>
        Let back in
      </Button>
    );
  }
  return (
    <Confirm
      trigger={
        <Button variant="danger" busy={busy}>
          Drop
        </Button>
      }
      title={`Drop ${name}?`}
      description="They forfeit any match that they are in, and take no place, trophy or prize unless you let them back in."
      confirmLabel="Drop them"
      danger
      onConfirm={() => act(() => api.event.drop.mutate({ id, player }))}
    />
  );
}

interface PlayerDialogProps {
  tournament: TournamentReport;
  standing: ReportedStanding | undefined;
  onClose: () => void;
}

/** One player's event: their matches and their deck. */
export function PlayerDialog({ tournament, standing, onClose }: PlayerDialogProps): ReactNode {
  if (!standing) return null;
  const { player, name, hasProfile, points } = standing;
  const pairings = tournament.pairings.filter(({ numbers }) => numbers.includes(player));
  const figures = [
    counted(points, 'point'),
    ...TIE_BREAKS.map(({ key, short }) => `${short} ${percent(standing[key])}`),
  ];
  const actions = (
    <>
      {hasProfile && <ButtonLink href={profilePath(name)}>Profile</ButtonLink>}
      {tournament.organising && tournament.state !== 'finished' && (
        <Rulings tournament={tournament} standing={standing} />
      )}
    </>
  );
  return (
    <Dialog
      open
      onOpenChange={onClose}
      title={name}
      description={hasStandings(tournament) && pairings.length > 0 && figures.join(' · ')}
      size="md"
      actions={actions}
    >
      <div className="flex flex-col gap-5">
        {pairings.length > 0 && <PairingRows tournament={tournament} pairings={pairings} />}
        {tournament.listsShown || player === tournament.me?.player ? (
          <Deck id={tournament.id} player={player} />
        ) : (
          <p className="text-sm text-muted">Their deck is hidden for now.</p>
        )}
      </div>
    </Dialog>
  );
}
