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

/** Every command that can be spelt with the ids in the game, and with one that is not. */
export function everyCommand({ players, active, nextId }: GameState): Command[] {
  const cards = players.flatMap(({ hand, faceDown, minions, ritual, graveyard }) => [
    ...hand,
    ...faceDown,
    ...minions.map((minion) => minion.card),
    ritual?.card,
    graveyard.at(-1),
  ]);
  const ids = [...cards.flatMap((card) => card?.id ?? []), nextId];
  const aims = [{}, ...ids.map((target) => ({ target }))];
  const choices = [...players[active].hand.map(({ id }) => id), nextId].reduce(
    (found: number[][], id) => [...found, ...found.map((some) => [...some, id])],
    [[]],
  );
  return [
    { type: 'end' },
    { type: 'redraw' },
    ...choices.slice(1).map((chosen): Command => ({ type: 'redraw', cards: chosen })),
    { type: 'draw' },
    ...aims.map((aim): Command => ({ type: 'power', ...aim })),
    ...ids.flatMap((id): Command[] => [
      { type: 'end', tuck: id },
      { type: 'set', card: id },
      { type: 'discard', card: id },
      ...aims.flatMap((aim): Command[] => [
        { type: 'play', card: id, ...aim },
        { type: 'attack', minion: id, ...aim },
        { type: 'use', minion: id, ...aim },
        { type: 'use', minion: id, ability: 1, ...aim },
        { type: 'use', minion: id, ability: 2, ...aim },
      ]),
    ]),
  ];
}
