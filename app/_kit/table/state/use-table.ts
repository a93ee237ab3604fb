import { type RefObject, useEffect, useMemo, useState } from 'react';
import { type Command, rulesetOf, type View } from '@/engine';
import { useHydrated } from '../../ui/use-hydrated';
import { type Aim, aimedChoice } from '../input/aim';
import { attemptOf, type Choice, choicesFor, waysToGive, whyNot } from '../input/choices';
import { type Gesture, useGestures } from '../input/use-gestures';
import type { TableProps } from '../model/props';
import type { TableMove } from '../model/session';
import type { AnimationFrame } from '../motion/playback';
import { usePlayback } from '../motion/use-playback';
import { playSound } from '../sound/sounds';
import { type Forecast, forecast, glimpses, maySpring } from './forecast';
import { useAim } from './use-aim';
import { useOwnMoves } from './use-own-moves';

const REFUSAL_MS = 3500;

export interface TableState {
  /** The newest position, the player's unanswered moves included. `frame` is what is drawn, and may lag it. */
  latest: View;
  moves: readonly TableMove[];
  frame: AnimationFrame;
  playing: boolean;
  phase: 'acting' | 'watching' | 'over';
  /** Neither an animation nor an answer is outstanding. */
  idle: boolean;
  /** How many of the player's moves are overdue for an answer. */
  pending: number;
  /** Whether a move is waiting to learn if it springs a snare. */
  held: boolean;
  choices: readonly Choice[];
  aim: Aim;
  aimed: Choice | undefined;
  /** Whether a snare could spoil the move being given. */
  unsure: boolean;
  forecast: Forecast | null;
  glimpses: Forecast['fates'];
  refusal: string | null;
  /** Makes a move that was chosen away from the board. */
  give: (command: Command) => void;
  onGesture: (gesture: Gesture) => void;
  skip: () => void;
}

/** Everything that the table decides, from the player's gestures to the frame that it draws. */
export function useTable(
  table: RefObject<HTMLElement | null>,
  props: TableProps,
  chooseRedraw: () => void,
): TableState {
  const { bottom: seat, guide } = props;
  const playing = props.session.submit !== undefined;
  const [refusal, setRefusal] = useState<{ message: string } | null>(null);
  const refuse = (message: string): void => {
    setRefusal({ message });
    playSound('refuse');
  };
  useEffect(() => {
    const timer = setTimeout(() => setRefusal(null), REFUSAL_MS);
    return () => clearTimeout(timer);
  }, [refusal]);

  const { view: latest, moves, state, held, give, waiting, pending } = useOwnMoves(props, refuse);
  const { frame, skip } = usePlayback(table, latest, moves, props.speed);

  // The server renders the table too, and nothing should look usable before hydration.
  const awake = useHydrated();
  const legal = useMemo(() => (playing && awake ? choicesFor(state, seat) : []), [playing, awake, state, seat]);
  // No move may queue behind one that could spring a snare: it would be chosen for a table that may never be.
  const open = held ? [] : legal;
  const choices = !guide ? open : guide.command ? waysToGive(guide.command, open, seat) : [];

  const { aim, reactTo } = useAim(choices, latest.turn);
  const aimed = aimedChoice(aim, choices);
  // Tucking ends the turn, and what follows it is no outcome of the choice.
  const previewing = aim.selected !== 'tuck';
  const behind = frame.view.turn !== latest.turn;

  function onGesture(gesture: Gesture): void {
    if (behind && (gesture.type === 'tap' || gesture.type === 'grab')) {
      skip();
      // A second click on "End turn" must not end a turn that the player has yet to see.
      if (gesture.spot === 'end') return;
    }
    const { aim: next, chosen, tried } = reactTo(gesture);
    if (gesture.type !== 'hover' && next.selected && next.selected !== aim.selected) {
      setRefusal(null);
      playSound('select');
    }
    if (chosen) {
      setRefusal(null);
      skip();
      if (chosen.source === 'redraw' && !guide && rulesetOf(latest).chosenRedraw) chooseRedraw();
      else give(chosen.command);
    }
    const attempt = playing && !held && tried && attemptOf(state, seat, tried.source, tried.target);
    const reason = attempt && (guide?.reminder ?? whyNot(state, seat, attempt));
    if (reason) refuse(reason);
  }
  useGestures(table, onGesture);

  return {
    latest,
    moves,
    frame,
    playing,
    phase: latest.result ? 'over' : legal.length > 0 ? 'acting' : 'watching',
    idle: awake && frame.settled && !waiting,
    pending,
    held,
    choices: behind ? [] : choices,
    aim,
    aimed,
    unsure:
      previewing && choices.some(({ source, command }) => source === aim.selected && maySpring(state, command, state)),
    forecast: aimed && previewing ? forecast(state, seat, aimed.command) : null,
    glimpses:
      !aimed && previewing
        ? glimpses(
            state,
            seat,
            choices.filter(({ source }) => source === aim.selected),
          )
        : {},
    refusal: refusal?.message ?? null,
    give,
    onGesture,
    skip,
  };
}
