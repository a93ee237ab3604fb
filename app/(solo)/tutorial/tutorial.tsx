'use client';
import { type ReactNode, useState } from 'react';
import { type Opponent, useLocalSession } from '@/app/_kit/session/use-local-session';
import { Table } from '@/app/_kit/table';
import { ButtonLink } from '@/app/_kit/ui/button';
import { useHydrated } from '@/app/_kit/ui/use-hydrated';
import { Coach } from './coach';
import { commandFor, FINALE, LESSONS, tutorCommand, TUTORIAL } from './lessons';
import { savedLesson } from './saved-lesson';

const PUPIL = 0;
const PLAYERS = [{ name: 'Apprentice' }, { name: 'The Tutor' }] as const;
const PAUSE_MS = 400;

const tutor: Opponent = (view) => new Promise((resolve) => setTimeout(() => resolve(tutorCommand(view)), PAUSE_MS));

export function Tutorial(): ReactNode {
  const [attempt, setAttempt] = useState(0);
  // The server draws the first lesson, and only the browser knows of any progress.
  const hydrated = useHydrated();
  function restart(): void {
    savedLesson.set(undefined);
    setAttempt(attempt + 1);
  }
  return <Attempt key={`${hydrated} ${attempt}`} resumes={hydrated} onRestart={restart} />;
}

function Attempt({ resumes, onRestart }: { resumes: boolean; onRestart: () => void }): ReactNode {
  const saved = resumes ? { game: savedLesson.get() ?? { moves: [] }, slot: savedLesson } : undefined;
  const session = useLocalSession({ start: TUTORIAL, seat: PUPIL, opponent: tutor, saved });
  const { view, history } = session;
  const given = history.filter(({ author }) => author === PUPIL).length;
  // The lesson that ended a turn stays up while the Tutor moves.
  const step = Math.min(view.active === PUPIL ? given : given - 1, LESSONS.length);
  const lesson = LESSONS[step];
  const mine = view.active === PUPIL;
  return (
    <main>
      <Table
        session={session}
        players={PLAYERS}
        bottom={PUPIL}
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
          details: (
            <p className="text-sm text-muted">That is all of it: magic, five kinds of card, a power, and attacks.</p>
          ),
          actions: (
            <>
              <ButtonLink href="/practice?level=novice" variant="primary">
                Play a real game
              </ButtonLink>
              <ButtonLink href="/campaign?encounter=miller">Begin the campaign</ButtonLink>
              <ButtonLink href="/sign-up">Create an account</ButtonLink>
            </>
          ),
        }}
      />
    </main>
  );
}
