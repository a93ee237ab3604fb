'use client';
import { type ReactNode, useEffect, useState } from 'react';
import * as z from 'zod/mini';
import { type Move, moveSchema, replay } from '@/engine';
import { type Opponent, Table, useLocalGame } from '../_components/table';
import { Button, ButtonLink } from '../_components/ui/button';
import { stored } from '../_components/ui/stored';
import { useHydrated } from '../_components/ui/use-hydrated';
import { Coach } from './coach';
import { commandFor, FINALE, LESSONS, tutorCommand, TUTORIAL } from './lessons';

const PUPIL = 0;
const PLAYERS = [{ name: 'Apprentice' }, { name: 'The Tutor' }] as const;
const PAUSE_MS = 400;

const tutor: Opponent = (view) => new Promise((resolve) => setTimeout(() => resolve(tutorCommand(view)), PAUSE_MS));

const progress = stored(
  'sorcery.tutorial',
  z.array(moveSchema).check(z.refine((moves) => replay(TUTORIAL, moves).ok)),
  'sessionStorage',
);

export function Tutorial(): ReactNode {
  const [attempt, setAttempt] = useState(0);
  // The server draws the first lesson, and only the browser knows of any progress.
  const earlier = useHydrated() ? progress.get() : undefined;
  function restart(): void {
    progress.set(undefined);
    setAttempt(attempt + 1);
  }
  return <Attempt key={earlier ? 'resumed' : attempt} earlier={earlier} onRestart={restart} />;
}

function Attempt({ earlier, onRestart }: { earlier?: Move[]; onRestart: () => void }): ReactNode {
  const { view, moves, history, onCommand } = useLocalGame({
    start: TUTORIAL,
    history: earlier,
    seat: PUPIL,
    opponent: tutor,
  });
  useEffect(() => {
    if (history.length > 0) progress.set([...history]);
  }, [history]);
  const given = history.filter(({ author }) => author === PUPIL).length;
  // The lesson that ended a turn stays up while the Tutor moves.
  const step = Math.min(view.active === PUPIL ? given : given - 1, LESSONS.length);
  const lesson = LESSONS[step];
  const mine = view.active === PUPIL;
  return (
    <main>
      <Table
        view={view}
        moves={moves}
        players={PLAYERS}
        bottom={PUPIL}
        onCommand={onCommand}
        guide={
          lesson && {
            command: mine ? commandFor(lesson.deed, view) : null,
            reminder: mine ? lesson.task : 'The Tutor is moving.',
          }
        }
        controls={<Coach lesson={lesson ?? FINALE} step={step + 1} steps={LESSONS.length + 1} />}
        menu={[
          { label: 'Start again', onSelect: onRestart },
          { label: 'Skip to a real game', href: '/practice' },
        ]}
        result={{
          details: <p className="text-sm text-muted">That is all of it: magic, four kinds of card, and attacks.</p>,
          actions: (
            <>
              <ButtonLink href="/practice?level=novice" variant="primary">
                Play a real game
              </ButtonLink>
              <ButtonLink href="/campaign?encounter=miller">Begin the campaign</ButtonLink>
              <ButtonLink href="/sign-up">Create an account</ButtonLink>
              <ButtonLink href="/rules">Read the rules</ButtonLink>
              <Button onClick={onRestart}>Start again</Button>
            </>
          ),
        }}
      />
    </main>
  );
}
