import { expect, test } from 'vitest';
import {
  apply,
  cloneState,
  describeEvent,
  legalCommands,
  parseCommand,
  perform,
  positionHash,
  replay,
  CURRENT_RULESET,
  type Command,
  type GameState,
} from '..';
import { everyCommand, forRandomGames, pick } from '../testing/random-games';

const asText = (commands: (Command | null)[]) => commands.map((command) => JSON.stringify(command)).sort();

test('legalCommands is exactly what apply accepts, and no command, refused or not, changes its input', () => {
  forRandomGames(150, ({ steps, random }) => {
    const state = pick(steps, random).before;
    const snapshot = asJson(state);
    const accepted = everyCommand(state).filter((command) => apply(state, command).ok);
    expect(asText(legalCommands(state))).toEqual(asText(accepted.map(parseCommand)));
    expect(asJson(state)).toBe(snapshot);
  });
});

function objectsIn(value: unknown, found = new Set<object>()) {
  if (typeof value === 'object' && value !== null && !found.has(value)) {
    found.add(value);
    for (const child of Object.values(value)) objectsIn(child, found);
  }
  return found;
}

const asJson = (state: GameState) => JSON.stringify({ ...state, ruleset: state.ruleset.version });

test('a clone is equal, and shares nothing that the rest of the game changes', () => {
  forRandomGames(25, ({ steps, random }) => {
    const from = Math.floor(random() * steps.length);
    const original = steps[from]!.before;
    let state = cloneState(original);
    expect(asJson(state)).toBe(asJson(original));
    // Writing to a frozen object throws. The ruleset is left alone, since it outlives this test.
    const { ruleset, resolve, ...data } = original;
    const frozen = structuredClone(data);
    for (const object of objectsIn(frozen)) Object.freeze(object);
    state = cloneState({ ...frozen, ruleset, resolve });
    for (const { command } of steps.slice(from)) perform(state, command);
    expect(positionHash(state)).toBe(positionHash(steps.at(-1)!.after));
  });
});

test('a replay, which builds no events, reaches the same state from JSON', () => {
  forRandomGames(60, ({ setup, steps, final }) => {
    const moves = steps.map(({ before, command }) => ({ author: before.active, command }));
    const { ok, state } = replay(JSON.parse(JSON.stringify(setup)), JSON.parse(JSON.stringify(moves)));
    expect([ok, asJson(state)]).toEqual([true, asJson(final)]);
  });
});

function isSound({ players, result }: GameState) {
  const ids = players.flatMap(({ hand, faceDown, graveyard, minions }) =>
    [...hand, ...faceDown, ...graveyard, ...minions.map((each) => each.card)].map((card) => card.id),
  );
  return (
    new Set(ids).size === ids.length &&
    players.every(({ hand, minions, magic, life }) => {
      const settled =
        life > 0 && minions.every((each) => each.presence === 'present' && each.defence > 0 && each.actions >= 0);
      return (
        hand.length <= CURRENT_RULESET.handLimit &&
        minions.length <= CURRENT_RULESET.rowLimit &&
        magic >= 0 &&
        (settled || result !== null)
      );
    })
  );
}

test('random games play every card, keep every limit, and read as sentences', () => {
  const played = new Set<string>();
  forRandomGames(400, ({ steps, final }) => {
    const events = steps.flatMap((step) => step.events);
    for (const event of events) if (event.type === 'played' || event.type === 'sprung') played.add(event.card);
    expect(steps.filter(({ after }) => !isSound(after))).toEqual([]);
    expect(events.slice(0, -1).filter((event) => event.type === 'game-ended')).toEqual([]);
    const lines = events.flatMap((event) => describeEvent(event, ['Ada', 'Bo'], final.ruleset) ?? []);
    expect(lines.filter((line) => !/^[A-Z].*\.$/.test(line) || /undefined|NaN/.test(line))).toEqual([]);
  });
  expect(CURRENT_RULESET.cards.map((card) => card.id).filter((id) => !played.has(id))).toEqual([]);
});
