import {
  apply,
  deal,
  legalCommands,
  onlineOptions,
  openingState,
  plainCopies,
  positionHash,
  replay,
  RULESET_1,
  seededRandom,
  type CardId,
  type Move,
  type Setup,
} from '../..';
import type { GameRecord } from '..';

/** A finished game of random legal moves. A turn seldom ends while there is something else to do. */
export function randomGame(
  seed: number,
  decks: readonly (readonly CardId[])[] = [RULESET_1.starters[0].cards, RULESET_1.starters[0].cards],
  ruleset = RULESET_1,
): GameRecord {
  const random = seededRandom(seed);
  const setup = deal(ruleset, [plainCopies(decks[0]), plainCopies(decks[1])], onlineOptions(ruleset), random);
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
  return finished(setup, moves);
}

/** The record of moves that end a game. */
export function finished(setup: Setup, moves: Move[]): GameRecord {
  const { state } = replay(setup, moves);
  return {
    players: ['Ada', 'Ben'],
    mode: null,
    endedAt: null,
    setup,
    moves,
    result: state.result!,
    hash: positionHash(state),
  };
}
