// Two built-in bots play a game, and its file is printed. Run it where the package is installed: node self-play.mjs
import {
  apply,
  CURRENT_RULESET,
  deal,
  onlineOptions,
  plainCopies,
  planTurn,
  positionHash,
  seededRandom,
  startGame,
  viewFor,
  writeGameFile,
} from 'sorcery/engine';

const seed = 1;
const deck = plainCopies(CURRENT_RULESET.archetypes[0].cards);
const setup = deal(CURRENT_RULESET, [deck, deck], onlineOptions(CURRENT_RULESET), seededRandom(seed));

let { state } = startGame(setup);
const moves = [];
while (!state.result) {
  const author = state.active;
  for (const command of planTurn(viewFor(state, author), { level: author === 0 ? 'greedy' : 'novice' }, seed)) {
    const outcome = apply(state, command);
    if (!outcome.ok) throw new Error(outcome.refusal.message);
    state = outcome.state;
    moves.push({ author, command });
  }
}

const ending = { result: state.result, hash: positionHash(state), mode: null, endedAt: null };
console.log(writeGameFile({ players: ['Greedy', 'Novice'], setup, moves, ...ending }));
