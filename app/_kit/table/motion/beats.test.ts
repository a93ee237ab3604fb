import { expect, test } from 'vitest';
import { type View, viewAfter, viewFor } from '@/engine';
import { copies, position, type Scenario } from '@/engine/testing/scenario';
import { randomMoves, seeds } from '../testing/games';
import { beatsOf } from './beats';

/** All of a view that the table draws without being asked. */
const drawn = ({ turn, active, result, players }: View) =>
  JSON.stringify({ turn, active, result, players }, (key, value) =>
    ['steps', 'undrawn', 'canRedraw', 'barred'].includes(key) ? undefined : value,
  );

function beatsFor(game: Scenario, act: () => void) {
  const before = viewFor(game.state, 0);
  act();
  return beatsOf(before, game.events, viewFor(game.state, 0));
}

test('following the events one by one arrives at the true position, so the end of an animation never jumps', () => {
  const seen = new Set<string>();
  for (const seed of seeds(60)) {
    for (const { before, events, after } of randomMoves(seed, seed % 2 ? 0 : 'spectator')) {
      expect(drawn(events.reduce(viewAfter, before))).toBe(drawn(after));
      expect(beatsOf(before, events, after).at(-1)!.view).toBe(after);
      for (const { type } of events) seen.add(type);
    }
  }
  expect([...seen]).toEqual(
    expect.arrayContaining(['ward-broken', 'exhumed', 'disenchanted', 'redrew', 'tucked', 'sprung']),
  );
});

test('triggers light their sources in APNAP order, each saying what it does', () => {
  const game = position({
    me: { ritual: 'Aura of Power', hand: ['Air Elemental'] },
    them: { board: ['Fire Elemental'] },
  });
  const [me, them] = viewFor(game.state, 0).players;
  const lit = beatsFor(game, () => game.play('Air Elemental')).filter(({ caption }) => caption);
  expect(lit.map(({ effects }) => effects)).toMatchObject([
    [{ type: 'glow', at: `card:${me.ritual!.id}` }],
    [{ type: 'glow', at: `card:${them.minions[0]!.id}` }],
  ]);
  expect(lit[1]!.caption).toMatch(/^Fire Elemental: .*1 damage/);
});

test('a minion is still drawn while it dies', () => {
  const game = position({ me: { hand: ['Blizzard'] }, them: { board: copies(2, 'Air Elemental') } });
  const deaths = beatsFor(game, () => game.play('Blizzard')).filter(({ sound }) => sound === 'death');
  expect(deaths.map(({ view }) => view.players[1].minions.map(({ defence }) => defence))).toEqual([[-1, 1], [-1]]);
});
