import { expect, test } from 'vitest';
import { HIDDEN } from '../cards/hidden';
import { seededRandom } from '../rules/random';
import { openingState } from '../rules/setup';
import { copies, position } from '../testing/scenario';
import { stateFromView } from '../views/rebuild';
import { viewFor } from '../views/visibility';
import { mirrorMatch } from '.';
import { RULESET_1 } from '..';
import { inWorld, worldSampler } from './worlds';

test('a world leaves nothing hidden, and looks the same from the seat', () => {
  const view = viewFor(openingState(mirrorMatch(RULESET_1, 1)), 0);
  for (const player of view.players) player.canRedraw = false;
  const state = inWorld(stateFromView(view), worldSampler(view, seededRandom(1))());
  expect(viewFor(state, 0)).toEqual(view);
  const cards = state.players.flatMap(({ hand, deck }) => [...hand, ...deck]);
  expect(cards.filter(({ definition }) => definition === HIDDEN)).toEqual([]);
});

test.each(RULESET_1.archetypes)('an opponent who has shown the minions of $name is taken to play it', ({ cards }) => {
  const graveyard = [...new Set(cards)].filter((id) => RULESET_1.card(id).type === 'minion');
  const { state } = position({ them: { graveyard, deck: copies(10, 'Recharge') } });
  const sample = worldSampler(viewFor(state, 0), seededRandom(1));
  const guesses = Array.from({ length: 30 }, () => sample()[1]).flat();
  expect(guesses.filter(({ definition }) => cards.includes(definition.id)).length / guesses.length).toBeGreaterThan(
    0.8,
  );
});
