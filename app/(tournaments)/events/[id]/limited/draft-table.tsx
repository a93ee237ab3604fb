import { useMutation } from '@tanstack/react-query';
import { type ReactNode, useEffect, useState } from 'react';
import { api, messageOf, trpc } from '@/app/_kit/api/client';
import { RulesText } from '@/app/_kit/card/rules-text';
import { Button } from '@/app/_kit/ui/button';
import { Panel } from '@/app/_kit/ui/panel';
import { Loading, Notice } from '@/app/_kit/ui/states';
import { toast } from '@/app/_kit/ui/toast';
import { CardChoice } from '@/app/(collection)/_parts/card-choice';
import { CardLines } from '@/app/(collection)/_parts/card-lines';
import { useCatalogue } from '@/app/(collection)/_parts/catalogue';
import { useAct } from '@/app/(tournaments)/_parts/use-act';
import { refreshCards } from '@/app/(tournaments)/_parts/use-tournament';
import { someOf } from '@/app/(tournaments)/_parts/words';
import type { CardId } from '@/engine';
import { LIMITED } from '@/engine/limited';
import type { OwnCards } from '@/server/modules/tournaments';
import { useShownFromTop } from './use-shown-from-top';
import { WorkBar } from './work-bar';

/** A card that is chosen but not yet taken is sent this long before the server would pick instead. */
const LAST_MOMENT_MS = 1500;

interface PackProps {
  id: string;
  draft: NonNullable<OwnCards['draft']>;
  /** The cards taken so far. */
  pool: CardId[];
  /** The `Date.now()` at which the pick's time is up. Null while the event is paused. */
  dueAt: number | null;
}

function Pack({ id, draft: { pick: number, pack }, pool, dueAt }: PackProps): ReactNode {
  const [chosen, setChosen] = useState<CardId>();
  const { mutate: take, isPending } = useMutation(
    trpc.event.pick.mutationOptions({
      onError: (error) => toast(messageOf(error), 'danger'),
      onSettled: () => refreshCards(id),
    }),
  );
  useEffect(() => {
    if (!chosen || dueAt === null) return;
    const timer = setTimeout(() => take({ id, number, card: chosen }), dueAt - Date.now() - LAST_MOMENT_MS);
    return () => clearTimeout(timer);
  }, [id, number, chosen, dueAt, take]);

  const catalogue = useCatalogue();
  const card = chosen ? catalogue.card(chosen) : undefined;
  return (
    <div>
      <CardChoice
        label="Your pack"
        cards={pack.map(catalogue.card)}
        picks={pool}
        chosen={chosen}
        onChoose={setChosen}
        className="animate-rise gap-3 px-1 sm:grid-cols-5"
      />
      <div className="panel sticky bottom-[calc(var(--thumb-bar)+0.5rem)] z-20 mt-4 flex min-h-20 items-center gap-3 border-gold-deep px-4 py-2 shadow-float">
        <p className="min-w-0 grow text-sm text-muted">
          {card ? (
            <>
              <b className="block font-serif text-lg/tight text-ink">{card.name}</b>
              <RulesText text={card.text} />
            </>
          ) : (
            'Tap a card to read it, then take it.'
          )}
        </p>
        <Button
          variant="primary"
          disabled={!chosen}
          busy={isPending}
          onClick={() => chosen && take({ id, number, card: chosen })}
        >
          Take it
        </Button>
      </div>
    </div>
  );
}

function ComeBack({ id }: { id: string }): ReactNode {
  const { act, busy } = useAct(id);
  return (
    <div className="flex flex-col gap-2">
      <Notice>You missed some picks, so the table is not waiting for you, and cards are picked for you.</Notice>
      <Button variant="primary" busy={busy} onClick={() => act(() => api.event.join.mutate({ id }))}>
        I am back
      </Button>
    </div>
  );
}

export function DraftTable({ pool, clock, ...props }: PackProps & { clock: ReactNode }): ReactNode {
  const { pick, pack, awaited, away } = props.draft;
  const section = useShownFromTop(pick);
  const [packNumber, done] = [Math.floor(pick / LIMITED.packSize) + 1, pick >= LIMITED.draftPacks * LIMITED.packSize];
  return (
    <section
      ref={section}
      aria-label="Draft"
      className="grid scroll-mt-18 grid-cols-1 items-start gap-4 lg:grid-cols-[1fr_16rem]"
    >
      <div className="flex flex-col gap-4">
        {done ? (
          <Loading label="You have all your cards. Waiting for the other tables" />
        ) : (
          <>
            <WorkBar
              title={`Pack ${packNumber}, pick ${(pick % LIMITED.packSize) + 1}`}
              note={`Take one card. The rest pass ${packNumber % 2 ? 'left' : 'right'}.`}
            >
              {clock}
            </WorkBar>
            {away && <ComeBack id={props.id} />}
            {pack.length > 0 ? (
              <Pack key={pick} pool={pool} {...props} />
            ) : (
              <Loading label={`Waiting for ${someOf(awaited) || 'the table'} to pick`} />
            )}
          </>
        )}
      </div>
      <Panel title={`Your picks: ${pool.length}`}>
        <CardLines label="Your picks" cards={pool} />
      </Panel>
    </section>
  );
}
