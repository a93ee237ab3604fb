import fc from 'fast-check';
import {
  apply,
  CLASSIC_OPTIONS,
  CURRENT_RULESET,
  deal,
  FINISHES,
  legalCommands,
  onlineOptions,
  seededRandom,
  shuffled,
  startGame,
  TESTING_OPTIONS,
  type Command,
  type GameEvent,
  type GameState,
  type Random,
} from '..';

export function pick<T>(items: readonly T[], random: Random) {
  return items[Math.floor(random() * items.length)]!;
}

/** A game of random commands on random decks of all cards, cut off after 120 commands. */
export function randomGame(seed: number) {
  const random = seededRandom(seed);
  const deck = () =>
    shuffled(CURRENT_RULESET.cards, random)
      .slice(0, 20)
      .map(({ id }) => ({ card: id, finish: pick(FINISHES, random) }));
  const online = onlineOptions(CURRENT_RULESET);
  const options = pick([online, online, CLASSIC_OPTIONS, TESTING_OPTIONS], random);
  const setup = deal(CURRENT_RULESET, [deck(), deck()], options, random);
  const steps: { before: GameState; command: Command; after: GameState; events: GameEvent[] }[] = [];
  let { state } = startGame(setup);
  while (!state.result && steps.length < 120) {
    const command = pick(legalCommands(state), random);
    const outcome = apply(state, command);
    if (!outcome.ok) throw new Error(`A listed command was refused: ${outcome.refusal.message}`);
    steps.push({ before: state, command, after: outcome.state, events: outcome.events });
    state = outcome.state;
  }
  return { setup, steps, final: state, random };
}

export function forRandomGames(numRuns: number, property: (game: ReturnType<typeof randomGame>) => void) {
  const seeds = fc.noBias(fc.noShrink(fc.integer()));
  fc.assert(
    fc.property(seeds, (seed) => property(randomGame(seed))),
    { seed: 246, numRuns },
  );
}
