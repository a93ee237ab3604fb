import { ArrowDownToLine, RefreshCw } from 'lucide-react';
import type { ReactNode } from 'react';
import { rulesetOf, type Seat } from '@/engine';
import { Button } from '../../ui/button';
import { useTableState } from '../state/context';
import { flag } from './side';

export function EndTurn({ seat, onShowResult }: { seat: Seat; onShowResult?: () => void }): ReactNode {
  const { frame, playing, choices } = useTableState();
  const { result, active, turn } = frame.view;
  if (result && onShowResult) {
    return (
      <button type="button" className="end-turn" onClick={onShowResult}>
        Result
      </button>
    );
  }
  if (result || !playing) return <p className="end-turn">{result ? 'Game over' : `Turn ${turn}`}</p>;
  const offered = choices.some(({ source }) => source === 'end');
  const done = offered && choices.every(({ source }) => ['end', 'tuck', 'redraw', 'set'].includes(source));
  return (
    <button
      type="button"
      className="end-turn"
      data-spot="end"
      data-done={flag(done)}
      aria-disabled={!offered}
      title={done ? 'Nothing is left to do' : undefined}
    >
      {active === seat ? 'End turn' : 'Their turn'}
    </button>
  );
}

/** Redraw and tuck, for as long as the rules allow them. */
export function Offers(): ReactNode {
  const { choices, aim, latest } = useTableState();
  const swaps = rulesetOf(latest).chosenRedraw ? 'the cards that you choose' : 'this hand for a new one';
  const offered = (spot: string): boolean => choices.some(({ source }) => source === spot);
  return (
    <>
      {offered('redraw') && (
        <Button
          size="sm"
          data-spot="redraw"
          aria-label="Redraw hand"
          title={`Swap ${swaps}. Only before your first move.`}
        >
          <RefreshCw aria-hidden /> Redraw
        </Button>
      )}
      {offered('tuck') && (
        <Button
          size="sm"
          data-spot="tuck"
          aria-label="Tuck a card"
          aria-pressed={aim.selected === 'tuck'}
          title="Put a card at the bottom of your deck and end the turn, so that you draw again."
        >
          <ArrowDownToLine aria-hidden /> Tuck
        </Button>
      )}
    </>
  );
}
