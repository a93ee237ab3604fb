import type { ReactNode } from 'react';
import { rulesetOf } from '@/engine';
import { numbersIn } from '../input/spots';
import { useTableState } from '../state/context';
import { cardAt } from '../state/labels';
import type { TableState } from '../state/use-table';
import { warningFor } from './outlook';
import { flag } from './side';

function instruction({ aim: { selected }, choices, latest }: TableState): string | null {
  const open = choices.filter(({ source }) => source === selected);
  if (!selected || !open[0]) return null;
  const source = cardAt(latest, selected);
  if (selected === 'set')
    return 'Choose a card to set face down. Only a snare springs; any other can be played from there.';
  if (!source) return 'Choose a card to tuck under your deck. This ends your turn.';
  const { name, text: printed } = rulesetOf(latest).card(source.card);
  const untargeted = open.some(({ target }) => target === 'field');
  if (open[0].command.type === 'attack') return `Choose what ${name} attacks`;
  if (open[0].command.type === 'set') return `Set ${name} face down`;
  if (open[0].command.type === 'play') return untargeted ? `Play ${name}` : `Choose a target for ${name}`;
  const text = 'abilities' in source ? source.abilities[numbersIn(selected)[1] ?? 0]?.text : printed;
  return `${untargeted ? 'Use' : 'Choose a target'}: ${text}`;
}

function advice({ latest, choices }: TableState): string | null {
  if (choices.some(({ source }) => source === 'redraw')) return 'Play on with this hand, or redraw first';
  return warningFor(latest);
}

/** The line across the middle of the board: what to do next, why a move was refused, or which card is acting. */
export function Prompt(): ReactNode {
  const state = useTableState();
  const { aim, choices, refusal, frame, unsure } = state;
  const open = choices.filter(({ source, target }) => source === aim.selected && target !== 'set');
  const asked = instruction(state);
  const text = unsure ? (
    <>
      {asked}
      <small className="caveat">The preview holds unless a snare springs</small>
    </>
  ) : (
    (asked ?? (frame.settled ? advice(state) : frame.caption))
  );
  const untargeted = open.some(({ target }) => target === 'field');
  return (
    <>
      {untargeted && <div className="field-zone" data-spot="field" data-only={flag(open.length === 1)} />}
      <div className="prompt">
        {untargeted && (
          <button type="button" className="field" data-spot="field">
            {text}
          </button>
        )}
        {!untargeted && !refusal && text && <p className="prompt-text">{text}</p>}
        {refusal && (
          <p key={refusal} className="prompt-text" data-refusal role="alert">
            {refusal}
          </p>
        )}
      </div>
    </>
  );
}
