import { expect, test } from 'vitest';
import { apply, describeEvent } from '..';
import { position } from '../testing/scenario';

test('the log gives a dying minion no negative defence', () => {
  const { state } = position({ me: { board: ['Earth Elemental'] }, them: { board: ['Air Elemental'] } });
  const [minion, target] = state.players.map(({ minions }) => minions[0].id);
  const { events } = apply(state, { type: 'attack', minion, target });
  expect(events.map((event) => describeEvent(event, ['Ada', 'Bo'], state.ruleset))).toContain(
    "Bo's Air Elemental takes 4 damage (now 1/0).",
  );
});
