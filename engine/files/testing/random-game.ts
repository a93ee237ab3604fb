import {
  apply,
  type CardId,
  deal,
  legalCommands,
  type Move,
  ONLINE_OPTIONS,
  openingState,
  plainCopies,
  positionHash,
  seededRandom,
  STARTER_DECKS,
} from '../..';
import type { GameRecord } from '..';

/** A finished game of random legal moves. A turn seldom ends while there is something else to do. */
export function randomGame(
  seed: number,
  decks: readonly (readonly CardId[])[] = [STARTER_DECKS[0].cards, STARTER_DECKS[0].cards],
): GameRecord {
  const random = seededRandom(seed);
  const setup = deal([plainCopies(decks[0]), plainCopies(decks[1])], ONLINE_OPTIONS, random);
  const moves: Move[] = [];
  let state = openingState(setup);
  while (!state.result) {
    const legal = legalCommands(state);
    const actions = legal.filter(({ type }) => type !== 'end');
    const choices = actions.length > 0 && random() < 0.9 ? actions : legal;
    const command = choices[Math.floor(random() * choices.length)];
    const outcome = apply(state, command);
    if (!outcome.ok) throw new Error(outcome.refusal.message);
    moves.push({ author: state.active, command });
    state = outcome.state;
  }
  return {
    players: ['Ada', 'Ben'],
    mode: null,
    endedAt: null,
    setup,
    moves,
    result: state.result,
    hash: positionHash(state),
  };
}
