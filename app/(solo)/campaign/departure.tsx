import { useMutation } from '@tanstack/react-query';
import { useRouter } from 'next/navigation';
import { type ReactNode, useState } from 'react';
import { trpc } from '@/app/_kit/api/client';
import { Button, ButtonLink } from '@/app/_kit/ui/button';
import { Field, Select } from '@/app/_kit/ui/field';
import { toastError } from '@/app/_kit/ui/toast';
import { DeckField, useDeckChoice } from '@/app/(collection)/_parts/deck-choice';
import { CURRENT_RULESET } from '@/engine';
import { type Encounter, findEncounter, VISITOR_ENCOUNTERS, isOpen, nextEncounter } from '@/engine/solo';
import { visitorGame, newVisitorGame } from '../_parts/campaign/visitor-game';
import { SIGN_UP_PATH } from '../_parts/campaign/paths';
import type { Journey } from './use-journey';

function Row({ lead, children }: { lead: ReactNode; children?: ReactNode }): ReactNode {
  return (
    <div className="flex w-full items-end justify-end gap-3">
      <div className="min-w-0 grow sm:max-w-xs">{lead}</div>
      {children}
    </div>
  );
}

function Obstacle({ text, children }: { text: string; children?: ReactNode }): ReactNode {
  return (
    <>
      <p className="self-center text-sm text-muted">{text}</p>
      {children}
    </>
  );
}

function AsPlayer({ encounter }: { encounter: string }): ReactNode {
  const router = useRouter();
  const choice = useDeckChoice('standard');
  const { deckId } = choice;
  const { mutate, isPending, isSuccess } = useMutation(
    trpc.campaign.start.mutationOptions({
      onSuccess: ({ gameId }) => router.push(`/game/${gameId}`),
      onError: toastError,
    }),
  );
  return (
    <Row lead={<DeckField choice={choice} />}>
      <Button
        variant="primary"
        disabled={!deckId}
        busy={isPending || isSuccess}
        onClick={() => deckId && mutate({ encounter, deckId })}
      >
        Begin
      </Button>
    </Row>
  );
}

function AsVisitor({ encounter }: { encounter: string }): ReactNode {
  const router = useRouter();
  const { starters } = CURRENT_RULESET;
  const [starter, setStarter] = useState(visitorGame.get()?.starter ?? starters[0].id);
  function begin(): void {
    visitorGame.set(newVisitorGame(encounter, starter));
    router.push('/campaign/play');
  }
  const field = (
    <Field label="Your deck">
      <Select value={starter} onChange={(event) => setStarter(event.target.value)}>
        {starters.map(({ id, name }) => (
          <option key={id} value={id}>
            {name}
          </option>
        ))}
      </Select>
    </Field>
  );
  return (
    <Row lead={field}>
      <Button variant="primary" onClick={begin}>
        Begin
      </Button>
    </Row>
  );
}

/** The way into an encounter, or what stands in it. */
export function Departure({
  encounter,
  journey: { visitor, won, playing },
}: {
  encounter: Encounter;
  journey: Journey;
}): ReactNode {
  if (!isOpen(encounter, won)) return <Obstacle text={`The road is barred. Beat ${nextEncounter(won)?.name} first.`} />;
  if (playing) {
    return (
      <Obstacle text={`Your game against ${findEncounter(playing.encounter)?.name} is under way.`}>
        <ButtonLink href={playing.path} variant="primary">
          Resume the game
        </ButtonLink>
      </Obstacle>
    );
  }
  if (!visitor) return <AsPlayer encounter={encounter.id} />;
  if (VISITOR_ENCOUNTERS.includes(encounter)) return <AsVisitor encounter={encounter.id} />;
  return (
    <Obstacle text="From here on you need a free account. Your wins and prizes come with you.">
      <ButtonLink href={SIGN_UP_PATH} variant="primary">
        Sign up
      </ButtonLink>
    </Obstacle>
  );
}
