import type { Choice } from './choices';
import type { Spot } from './spots';
import type { Gesture } from './use-gestures';

/** The move that the player is in the middle of giving. */
export interface Aim {
  selected: Spot | null;
  hovered: Spot | null;
  dragging: boolean;
  inspected: Spot | null;
}

export const AT_REST: Aim = { selected: null, hovered: null, dragging: false, inspected: null };

export interface Reaction {
  aim: Aim;
  chosen?: Choice;
  /** Something was tried that is not on offer, and deserves a reason. */
  tried?: { source: Spot; target: Spot | null };
}

export type SpotState = 'ready' | 'selected' | 'target' | 'aimed';

/** Decides what a gesture means, given the choices on offer. */
export function react(aim: Aim, gesture: Gesture, choices: readonly Choice[]): Reaction {
  if (gesture.type === 'cancel') return { aim: AT_REST };
  const { spot } = gesture;
  const { selected } = aim;
  const aimedAt = (target: Spot | null): Choice | undefined =>
    choices.find((choice) => choice.source === selected && choice.target === target);
  const offered = choices.find(({ source }) => source === spot);
  const pickUp = (dragging: boolean): Reaction => ({ aim: { ...AT_REST, selected: spot, dragging } });

  switch (gesture.type) {
    case 'hover':
      return { aim: selected ? { ...aim, hovered: spot } : aim };
    case 'inspect':
      return { aim: aim.inspected === spot || (selected && spot) ? aim : { ...aim, inspected: spot } };
    case 'hold':
      return { aim: { ...aim, inspected: spot } };
    case 'grab':
      return offered?.target ? pickUp(true) : { aim: AT_REST, tried: { source: gesture.spot, target: null } };
    case 'drop': {
      // A click with an unsteady hand is a drag that ends where it began.
      if (selected && spot === selected) return pickUp(false);
      const chosen = aimedAt(spot);
      return chosen || !selected || !spot
        ? { aim: AT_REST, chosen }
        : { aim: AT_REST, tried: { source: selected, target: spot } };
    }
    case 'tap': {
      const chosen = aimedAt(spot === selected ? 'field' : spot);
      if (chosen || !spot || spot === selected) return { aim: AT_REST, chosen };
      if (offered) return offered.target ? pickUp(false) : { aim: AT_REST, chosen: offered };
      if (selected) return { aim: AT_REST, tried: { source: selected, target: spot } };
      return { aim: { ...AT_REST, inspected: spot }, tried: { source: spot, target: null } };
    }
  }
}

export function stateOf(spot: Spot, { selected, hovered }: Aim, choices: readonly Choice[]): SpotState | undefined {
  if (!selected) return choices.some(({ source }) => source === spot) ? 'ready' : undefined;
  if (spot === selected) return 'selected';
  if (!choices.some(({ source, target }) => source === selected && target === spot)) return undefined;
  return spot === hovered ? 'aimed' : 'target';
}

/** The choice whose outcome to preview: the one pointed at, or else the one that needs no pointing. */
export function aimedChoice({ selected, hovered }: Aim, choices: readonly Choice[]): Choice | undefined {
  const open = choices.filter(({ source }) => source === selected);
  return open.find(({ target }) => target === hovered) ?? open.find(({ target }) => target === 'field');
}
