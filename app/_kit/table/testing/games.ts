import {
  apply,
  CURRENT_RULESET,
  deal,
  eventsFor,
  legalCommands,
  onlineOptions,
  openingState,
  plainCopies,
  seededRandom,
  shuffled,
  viewFor,
  type Viewer,
} from '@/engine';

/** Every move of a seeded random game between random decks, as one viewer sees it. */
export function* randomMoves(seed: number, viewer: Viewer) {
  const random = seededRandom(seed);
  const deck = () =>
    plainCopies(
      shuffled(CURRENT_RULESET.cards, random)
        .slice(0, 20)
        .map(({ id }) => id),
    );
  let state = openingState(deal(CURRENT_RULESET, [deck(), deck()], onlineOptions(CURRENT_RULESET), random));
  while (!state.result) {
    const legal = legalCommands(state);
    const command = legal[Math.floor(random() * legal.length)]!;
    const outcome = apply(state, command);
    if (!outcome.ok) throw new Error(outcome.refusal.message);
    const events = eventsFor(outcome.events, viewer);
    yield { state, command, events, before: viewFor(state, viewer), after: viewFor(outcome.state, viewer) };
    state = outcome.state;
  }
}

export const seeds = (count: number) => Array.from({ length: count }, (_, seed) => seed);
