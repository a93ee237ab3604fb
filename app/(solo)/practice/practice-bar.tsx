import { Lightbulb, Undo2 } from 'lucide-react';
import type { ReactNode } from 'react';
import { useViewer } from '@/app/_kit/api/viewer';
import { Button } from '@/app/_kit/ui/button';
import { Link } from '@/app/_kit/ui/link';
import type { Hint } from './use-hint';

/** What a game that pays nothing may offer, and a word before the first move about what it does not. */
export function PracticeBar({ hint, onTakeBack }: { hint: Hint; onTakeBack?: () => void }): ReactNode {
  const terms = useViewer() ? (
    <>
      Practice is not kept in History.{' '}
      <Link className="link" href="/ladder?bot=1">
        Play a bot game that is kept
      </Link>
    </>
  ) : (
    'Practice stays in this browser.'
  );
  return (
    <div className="mx-auto flex h-12 max-w-2xl items-center gap-2 px-2">
      <Button size="sm" title="Take back" disabled={!onTakeBack} onClick={onTakeBack}>
        <Undo2 aria-hidden /> <span className="max-sm:sr-only">Take back</span>
      </Button>
      <Button size="sm" title="Hint" disabled={!hint.ask} onClick={hint.ask}>
        <Lightbulb aria-hidden /> <span className="max-sm:sr-only">Hint</span>
      </Button>
      <p role="status" className="ml-1 line-clamp-3 text-xs/tight wrap-anywhere text-muted sm:text-sm">
        {hint.thinking ? 'Thinking…' : hint.text ? <span className="text-good">{hint.text}</span> : terms}
      </p>
    </div>
  );
}
