import { expect, test } from 'vitest';
import { describeEvent } from '..';
import { position } from '../testing/scenario';

test('the log gives a dying minion no negative defence', () => {
  const game = position({ me: { board: ['Earth Elemental'] }, them: { board: ['Air Elemental'] } });
  const { state, events } = game.attack('Earth Elemental', 'Air Elemental');
  expect(events.map((event) => describeEvent(event, ['Ada', 'Bo'], state.ruleset))).toContain(
    "Bo's Air Elemental takes 4 damage (now 1/0).",
  );
});
