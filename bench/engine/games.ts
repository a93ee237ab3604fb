import {
  CLASSIC_OPTIONS,
  deal,
  DEFAULT_DECK,
  legalCommands,
  openingState,
  perform,
  plainCopies,
  RULESET_1,
  seededRandom,
  type Command,
  type GameState,
} from '@/engine';

const TURN_CAP = 200;
const DECK = plainCopies(DEFAULT_DECK.cards);
const OPTIONS = { ...CLASSIC_OPTIONS, turnLimit: TURN_CAP };

/** Takes an opening position, and gives a function that makes one move and returns the position after it. */
export type Host = (opening: GameState) => (command: Command) => GameState;

export const inPlace: Host = (state) => (command) => {
  perform(state, command);
  return state;
};

/** Shuffles, deals and plays uniformly random legal commands to the end. A seed gives the same game on every host. */
export function randomGame(host: Host, seed: number): { actions: number; state: GameState } {
  const random = seededRandom(seed);
  let state = openingState(deal(RULESET_1, [DECK, DECK], OPTIONS, random));
  const move = host(state);
  for (let actions = 0; ; actions++) {
    const commands = legalCommands(state);
    const command = commands[Math.floor(random() * commands.length)];
    if (!command) return { actions, state };
    state = move(command);
  }
}
