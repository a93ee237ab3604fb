import { useRef, useState } from 'react';
import { type Aim, AT_REST, react, type Reaction } from '../input/aim';
import type { Choice } from '../input/choices';
import type { Gesture } from '../input/use-gestures';

/** Keeps the move being given, for as long as the turn lasts and the move is on offer. */
export function useAim(
  choices: readonly Choice[],
  turn: number,
): { aim: Aim; reactTo: (gesture: Gesture) => Reaction } {
  const [drawn, setDrawn] = useState({ aim: AT_REST, turn });
  // A quick flick brings several gestures between two renders, and each must see the one before.
  const newest = useRef(drawn);
  const valid = ({ aim, turn: since }: typeof drawn): Aim =>
    !aim.selected || (since === turn && choices.some(({ source }) => source === aim.selected)) ? aim : AT_REST;

  return {
    aim: valid(drawn),
    reactTo(gesture) {
      const reaction = react(valid(newest.current), gesture, choices);
      if (reaction.aim !== newest.current.aim) setDrawn((newest.current = { aim: reaction.aim, turn }));
      return reaction;
    },
  };
}
