import { Eye, Lightbulb, RotateCcw } from 'lucide-react';
import { type ReactNode, useState } from 'react';
import { Table } from '@/app/_kit/table';
import { Button } from '@/app/_kit/ui/button';
import { Dialog } from '@/app/_kit/ui/dialog';
import { signInAgain } from '@/app/(account)/_parts/session';
import { PuzzleBar, type Saying } from './puzzle-bar';
import { laidOut, type RoundProps } from './round';
import { type Try, useTry } from './use-try';
import { hintText, verdictText } from './words';

function saying({ start, task }: RoundProps, { game, phase, hint, trouble, signedOut }: Try): Saying {
  if (signedOut) return { text: 'You have been signed out. Sign in again, and this try still counts.', tone: 'danger' };
  if (trouble) return { text: trouble, tone: 'danger' };
  const tone = phase === 'missed' || hint?.command === null ? 'danger' : 'good';
  if (phase !== 'open') return { text: verdictText(phase === 'won', start, game.state), tone };
  return hint ? { text: hintText(hint, game.state), tone } : { text: task, tone: 'plain' };
}

export function Trying(props: RoundProps): ReactNode {
  const { title, stakes, forfeit, details, onward, onDone } = props;
  const attempt = useTry(props, onDone);
  const { game, phase, hint, busy, signedOut, sendAgain, askHint, askSolution, retry } = attempt;
  const [asking, setAsking] = useState(false);
  const said = saying(props, attempt);
  const ways = signedOut ? (
    <Button size="sm" variant="primary" onClick={signInAgain}>
      Sign in
    </Button>
  ) : sendAgain ? (
    <Button size="sm" variant="primary" onClick={sendAgain}>
      Send again
    </Button>
  ) : (
    onward
  );
  return (
    <>
      <Table
        {...laidOut(props, game, phase === 'open')}
        guide={hint?.whole && hint.command ? { command: hint.command, reminder: said.text } : undefined}
        result={phase === 'won' && !sendAgain ? { details, actions: onward } : undefined}
        controls={
          <PuzzleBar title={title} stakes={stakes} {...said}>
            <Button
              size="sm"
              variant={phase === 'missed' ? 'primary' : 'secondary'}
              disabled={busy || game.history.length === 0}
              onClick={retry}
            >
              <RotateCcw aria-hidden className="max-md:hidden" /> Retry
            </Button>
            <Button size="sm" disabled={busy || phase !== 'open' || hint?.whole} onClick={askHint}>
              <Lightbulb aria-hidden className="max-md:hidden" /> Hint
            </Button>
            <Button
              size="sm"
              disabled={busy || Boolean(sendAgain)}
              onClick={forfeit ? () => setAsking(true) : askSolution}
            >
              <Eye aria-hidden className="max-md:hidden" /> Solution
            </Button>
            {ways}
          </PuzzleBar>
        }
      />
      <Dialog
        title="See the solution?"
        description={forfeit}
        open={asking}
        onOpenChange={setAsking}
        actions={
          <>
            <Button onClick={() => setAsking(false)}>Keep trying</Button>
            <Button
              variant="danger"
              onClick={() => {
                setAsking(false);
                askSolution();
              }}
            >
              Show it
            </Button>
          </>
        }
      />
    </>
  );
}
