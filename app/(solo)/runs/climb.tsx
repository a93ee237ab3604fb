import { useMutation } from '@tanstack/react-query';
import { useRouter } from 'next/navigation';
import type { ReactNode } from 'react';
import { api, trpc } from '@/app/_kit/api/client';
import { CharacterPortrait } from '@/app/_kit/card/character-portrait';
import { Button, ButtonLink } from '@/app/_kit/ui/button';
import { Confirm } from '@/app/_kit/ui/dialog';
import { toastError } from '@/app/_kit/ui/toast';
import { BOTS } from '@/engine/bot/levels';
import { RIVALS, runGold } from '@/engine/solo';
import type { Run } from '@/server/modules/solo';
import { RunScore } from '../_parts/run-score';
import { Ladder } from './ladder';
import { useRunChange } from './use-run-change';

/** On a short screen the way on stays above the bottom bar. */
const IN_REACH = 'sticky bottom-[calc(var(--thumb-bar)+0.5rem)] z-10';

interface ClimbProps {
  run: Run;
  gameId: string | null;
  goldToday: number;
}

/** A run between its games. */
export function Climb({ run, gameId, goldToday }: ClimbProps): ReactNode {
  const { id, wins } = run;
  const router = useRouter();
  const play = useMutation(
    trpc.run.play.mutationOptions({ onSuccess: (game) => router.push(`/game/${game.gameId}`), onError: toastError }),
  );
  const retire = useRunChange(() => api.run.retire.mutate({ id }));
  const rival = RIVALS[wins];
  if (!rival) return null;
  return (
    <section className="panel flex flex-col items-center gap-6 px-4 py-6 text-center">
      <RunScore {...run} />
      <Ladder wins={wins} goldToday={goldToday} />
      <div className="grid justify-items-center gap-1">
        <CharacterPortrait id={rival.id} className="mb-3 size-24 shadow-glow ring-4 ring-gold-deep sm:size-40" />
        <h2 className="gilded font-display text-2xl font-bold">{rival.name}</h2>
        <p className="text-sm text-muted">
          {BOTS[rival.level].name},{' '}
          {rival.choices > 1 ? `who drafts the best of ${rival.choices} cards` : 'who drafts whatever comes'}
        </p>
      </div>
      {gameId ? (
        <ButtonLink href={`/game/${gameId}`} variant="primary" size="lg" className={IN_REACH}>
          Resume the game
        </ButtonLink>
      ) : (
        <div className="arming contents">
          <Button
            variant="primary"
            size="lg"
            className={IN_REACH}
            busy={play.isPending}
            onClick={() => play.mutate({ id })}
          >
            Play
          </Button>
          <Confirm
            title="Retire this run?"
            description={`It ends here, and pays ${runGold(wins, goldToday)} gold.`}
            confirmLabel="Retire"
            danger
            onConfirm={() => retire.send()}
            trigger={
              <Button variant="ghost" size="sm" className="-mt-4" busy={retire.busy}>
                Retire
              </Button>
            }
          />
        </div>
      )}
    </section>
  );
}
