import { expect, test } from 'vitest';
import { openingState, rulesetOf, viewFor } from '@/engine';
import { Scenario } from '@/engine/testing/scenario';
import { commandFor, LESSONS, tutorCommand, TUTORIAL } from './lessons';

test('every lesson can be carried out, the snare springs, and the last leaves a win in one turn', () => {
  const game = new Scenario(openingState(TUTORIAL));
  for (const { deed } of LESSONS) {
    game.send(commandFor(deed, viewFor(game.state, 0))!);
    while (game.state.active === 1) game.send(tutorCommand(viewFor(game.state, 1)));
  }
  expect(viewFor(game.state, 0).players[0].faceDownCount).toBe(0);
  game.play('Giant Strength', 'Earth Elemental').attack('Earth Elemental');
  expect(game.state.result).toEqual({ winner: 0, reason: 'life' });
});

test('the lessons play each type of card', () => {
  const types = LESSONS.flatMap(({ deed }) =>
    deed.type === 'play' || deed.type === 'set' ? rulesetOf(TUTORIAL).card(deed.card).type : [],
  );
  expect(new Set(types)).toEqual(new Set(['minion', 'spell', 'enchantment', 'ritual', 'snare']));
});
