import clsx from 'clsx';
import { Lightbulb, type LucideIcon, Star, WandSparkles } from 'lucide-react';
import type { ReactNode } from 'react';
import { Button } from '@/app/_kit/ui/button';
import { Dialog } from '@/app/_kit/ui/dialog';
import { ECONOMY } from '@/engine/collection';
import { describeTwist, type Encounter } from '@/engine/solo';

function Note({
  Icon,
  title,
  lit,
  children,
}: {
  Icon: LucideIcon;
  title: string;
  lit?: boolean;
  children: string;
}): ReactNode {
  return (
    <li className="flex gap-3">
      <Icon aria-hidden className={clsx('mt-0.5 size-5 shrink-0 text-gold', lit && 'fill-gold')} />
      <div>
        <h3 className="eyebrow">{title}</h3>
        <p className="text-sm leading-relaxed">{children}</p>
      </div>
    </li>
  );
}

/** What a player should know before an encounter, and during it. */
export function EncounterNotes({ encounter, goalMet }: { encounter: Encounter; goalMet?: boolean }): ReactNode {
  const { teaches, advice, goal } = encounter;
  return (
    <ul className="grid gap-3">
      <Note Icon={WandSparkles} title="The twist">
        {describeTwist(encounter)}
      </Note>
      <Note Icon={Lightbulb} title={teaches ? `Lesson: ${teaches}` : 'Advice'}>
        {advice}
      </Note>
      <Note Icon={Star} lit={goalMet} title={goalMet ? 'Harder goal: met' : `Harder goal: ${ECONOMY.goalDust} dust`}>
        {goal.text}
      </Note>
    </ul>
  );
}

/** One of the table's tools. */
export function NotesButton({ encounter }: { encounter: Encounter }): ReactNode {
  const trigger = (
    <Button variant="ghost" size="icon" aria-label="Twist and goal">
      <Star aria-hidden />
    </Button>
  );
  return (
    <Dialog title={encounter.name} trigger={trigger}>
      <EncounterNotes encounter={encounter} />
    </Dialog>
  );
}
