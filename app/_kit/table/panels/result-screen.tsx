import { Crown, Scale, Skull } from 'lucide-react';
import { Dialog } from 'radix-ui';
import type { ReactNode } from 'react';
import { describeResult, otherSeat, type Result, type Seat } from '@/engine';
import { BackToGame } from '../../shell/back-to-game';
import { Button } from '../../ui/button';
import { flag } from '../board/side';
import type { TableProps } from '../model/props';

interface ResultScreenProps extends NonNullable<TableProps['result']> {
  result: Result;
  names: readonly [string, string];
  /** Null for an onlooker. */
  seat: Seat | null;
  /** Another game, in which the viewer is playing now. */
  liveGameId: string | null;
  onClose: () => void;
}

const LONGEST_LARGE_TITLE = 12;
const EMBLEMS = { won: Crown, lost: Skull, even: Scale };

function verdictOn(
  { winner, reason }: Result,
  seat: Seat | null,
  names: readonly [string, string],
): [keyof typeof EMBLEMS, string] {
  if (winner === null) return ['even', reason === 'aborted' ? 'Aborted' : 'Draw'];
  if (seat === null) return ['won', `${names[winner]} wins`];
  return winner === seat ? ['won', 'Victory'] : ['lost', 'Defeat'];
}

export function ResultScreen(props: ResultScreenProps): ReactNode {
  const { result, names, seat, details, actions, liveGameId, onClose } = props;
  const [mood, title] = verdictOn(result, seat, names);
  const Emblem = EMBLEMS[mood];
  return (
    <Dialog.Root open onOpenChange={onClose}>
      <Dialog.Portal>
        <Dialog.Overlay className="result" data-mood={mood}>
          <Dialog.Content
            className="result-content"
            // A key pressed to finish the game must not also press "Rematch".
            onOpenAutoFocus={(event) => {
              event.preventDefault();
              if (event.target instanceof HTMLElement) event.target.focus();
            }}
            onInteractOutside={(event) => event.preventDefault()}
          >
            <div className="justify-end">
              <div className="result-emblem">
                <Emblem aria-hidden strokeWidth={1.4} />
              </div>
              <Dialog.Title className="result-title" data-long={flag(title.length > LONGEST_LARGE_TITLE)}>
                {title}
              </Dialog.Title>
              <Dialog.Description className="font-serif text-lg text-parchment">
                {result.reason === 'life' && result.winner !== null
                  ? `${names[otherSeat(result.winner)]} has no life left.`
                  : describeResult(result, names)}
              </Dialog.Description>
              {details && <div className="w-full">{details}</div>}
            </div>
            <div className="arming">
              {liveGameId && (
                <div role="alert" className="mt-2 grid gap-2 rounded-lg border border-gold-deep bg-surface p-3">
                  This game is over, but you are in another one now.
                  <BackToGame gameId={liveGameId} size="md" />
                </div>
              )}
              {actions && !liveGameId && (
                <div className="mt-2 flex flex-wrap justify-center gap-2 max-sm:w-full max-sm:*:grow max-sm:*:basis-2/5">
                  {actions}
                </div>
              )}
              <Dialog.Close asChild>
                <Button variant="ghost" size="sm">
                  Look at the board
                </Button>
              </Dialog.Close>
            </div>
          </Dialog.Content>
        </Dialog.Overlay>
      </Dialog.Portal>
    </Dialog.Root>
  );
}
