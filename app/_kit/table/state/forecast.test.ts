import { expect, test } from 'vitest';
import { type Command, type GameState, stateFromView, viewFor } from '@/engine';
import { position } from '@/engine/testing/scenario';
import { randomMoves, seeds } from '../testing/games';
import { forecast } from './forecast';
import { describeForecast } from './labels';
import { predict } from './prediction';

function foretell(state: GameState, command: Command) {
  const view = viewFor(state, 0);
  return describeForecast(forecast(stateFromView(view), 0, command)!, view, ['Ada', 'Bea']);
}

const firstCard = (state: GameState): Command => ({ type: 'play', card: state.players[0].hand[0]!.id });

test('the preview of a Blizzard includes the triggers that it sets off', () => {
  const { state } = position({
    me: { hand: ['Blizzard'], board: ['Bone Golem 1/2'] },
    them: { board: ['Bone Golem 1/2'] },
  });
  expect(foretell(state, firstCard(state))).toBe("Bone Golem: Dies. Ada's magic: 7. Bone Golem: 2/1.");
});

test('it shows what becomes of a minion that has yet to enter', () => {
  const { state } = position({ me: { hand: ['Air Elemental'] }, them: { board: ['Fire Elemental'] } });
  expect(foretell(state, firstCard(state))).toBe('Air Elemental enters. Air Elemental: Dies.');
});

test('it calls a winning attack lethal', () => {
  const { state } = position({ me: { board: ['Earth Elemental'] }, them: { life: 4 } });
  expect(foretell(state, { type: 'attack', minion: state.players[0].minions[0]!.card.id })).toBe(
    "Bea's life: 0, Lethal.",
  );
});

test('a predicted move has the true boards, lives and magic, and never names a card that it draws', () => {
  let draws = 0;
  for (const seed of seeds(40)) {
    for (const { state, command, events, before, after } of randomMoves(seed, 0)) {
      if (state.active !== 0) continue;
      const { view, moves, held } = predict({ view: before, moves: [] }, 0, [command]);
      if (events.some(({ type }) => type === 'sprung')) expect(held).toBe(true);
      if (held) continue;
      const [predicted, actual] = [view, after].map(({ players }) =>
        JSON.stringify(
          players.map(({ life, magic, minions, ritual, handSize }) => [life, magic, minions, ritual, handSize]),
        ),
      );
      expect(predicted).toBe(actual);
      for (const event of moves[0]!.events.filter((each) => each.type === 'drew' && each.seat === 0)) {
        expect(event).toMatchObject({ drawn: null });
        draws++;
      }
    }
  }
  expect(draws).toBeGreaterThan(0);
});
