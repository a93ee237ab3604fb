import { stepsOf } from '@/app/(game)/_parts/review/steps';
import { type GameState, otherSeat } from '@/engine';
import type { Try } from './use-try';

export function hintText({ command, whole }: NonNullable<Try['hint']>, state: GameState): string {
  if (!command) return 'There is no win from here. Retry from the start.';
  const { hand, minions } = state.players[state.active];
  const id = 'card' in command ? command.card : 'minion' in command ? command.minion : undefined;
  const card = [...hand, ...minions.map((minion) => minion.card)].find((each) => each.id === id);
  if (card && !whole) return `Look at ${card.definition.name}. Ask again for the move.`;
  return stepsOf(state, [command])[0]?.text ?? '';
}

export function verdictText(won: boolean, start: GameState, end: GameState): string {
  if (won) return 'Solved!';
  if (end.result) return 'That wins nothing. Retry?';
  return `Not this time: they have ${end.players[otherSeat(start.active)].life} life left.`;
}
