import { expect, test } from 'vitest';
import {
  apply,
  cloneState,
  CURRENT_RULESET,
  eventsFor,
  legalCommands,
  openView,
  positionHash,
  shuffled,
  stateFromView,
  viewFor,
  type Command,
  type GameState,
  type Random,
  type Viewer,
} from '..';
import { createCard, type Card } from '../rules/state';
import { everyCommand, forRandomGames, pick } from '../testing/random-games';
import { copies, position, veiled } from '../testing/scenario';
import { positionSummary } from './hash';

/** Changes everything that the viewer may not know, except for the one card that the command is about to show. */
function withOtherSecrets(original: GameState, viewer: Viewer, command: Command, random: Random) {
  const state = cloneState(original);
  const shown = 'card' in command ? command.card : null;
  const swap = (card: Card) =>
    card.id === shown ? card : createCard(pick(CURRENT_RULESET.cards, random), 'foil', card.id);
  for (const player of state.players) {
    if (player.seat === viewer) {
      // The viewer may be about to draw, and so to learn the top of the deck.
      player.deck = [...shuffled(player.deck.slice(0, -5), random), ...player.deck.slice(-5)];
      if (command.type !== 'redraw') player.redraw &&= player.redraw.map(swap);
    } else {
      player.hand = player.hand.map(swap);
      player.deck = player.deck.map(swap);
      player.redraw &&= player.redraw.map(swap);
    }
  }
  return state;
}

function bytesSent(state: GameState, command: Command, viewer: Viewer) {
  const outcome = apply(state, command);
  if (!outcome.ok) throw new Error(outcome.refusal.message);
  return JSON.stringify([viewFor(state, viewer), eventsFor(outcome.events, viewer), viewFor(outcome.state, viewer)]);
}

test('games that differ only in hidden cards send a viewer the same bytes', () => {
  forRandomGames(40, ({ steps, random }) => {
    for (const { before, command } of steps) {
      const viewer = pick<Viewer>([0, 1, 'spectator'], random);
      expect(bytesSent(withOtherSecrets(before, viewer, command, random), command, viewer)).toBe(
        bytesSent(before, command, viewer),
      );
    }
  });
});

test('games that differ only in face-down cards look the same to others, until one springs', () => {
  let compared = 0;
  forRandomGames(60, ({ steps, random }) => {
    const snares = CURRENT_RULESET.cards.filter(({ type }) => type === 'snare');
    for (const { before, command } of steps) {
      const other = cloneState(before);
      const owner = other.players[1 - other.active]!;
      if (owner.faceDown.length === 0) continue;
      owner.faceDown = owner.faceDown.map(({ id }) => createCard(pick(snares, random), 'foil', id));
      const tried = pick(everyCommand(before), random);
      const [here, there] = [before, other].map((state) => {
        const attempt = apply(state, tried);
        const sent = [state.active, 'spectator' as const].map((viewer) => bytesSent(state, command, viewer)).join();
        return { answers: [legalCommands(state), attempt.ok || attempt.refusal], sent };
      });
      expect(there!.answers).toEqual(here!.answers);
      if ((here!.sent + there!.sent).includes('"sprung"')) continue;
      expect(there!.sent).toBe(here!.sent);
      compared++;
    }
  });
  expect(compared).toBeGreaterThan(1000);
});

test('nobody else can tell which card was set', () => {
  const afterSetting = (name: string) => {
    const game = veiled({ me: { hand: ['Bear Trap', 'Banish'] } }).set(name);
    return JSON.stringify(
      ([1, 'spectator'] as const).map((each) => [eventsFor(game.events, each), viewFor(game.state, each)]),
    );
  };
  expect(afterSetting('Bear Trap')).toBe(afterSetting('Banish'));
});

test('nobody else can tell which card was tucked, even one that they saw go to the hand', () => {
  const afterTucking = (name: string) => {
    const game = position({
      options: { tuck: true },
      me: { hand: ['Unsummon', ...copies(4, 'Haste')], board: ['Air Elemental'] },
    });
    game.play('Unsummon', 'Air Elemental').nextTurn().end(name);
    const tucked = [eventsFor(game.events, 1), viewFor(game.state, 1)];
    return JSON.stringify([tucked, eventsFor(game.end().events, 1), viewFor(game.state, 1)]);
  };
  expect(afterTucking('Air Elemental')).toBe(afterTucking('Haste'));
});

test('a state rebuilt from a view has the same commands, with the same visible outcomes', () => {
  forRandomGames(30, ({ steps }) => {
    for (const { before, command, events, after } of steps) {
      const rebuilt = stateFromView(JSON.parse(JSON.stringify(viewFor(before, before.active))));
      expect(JSON.stringify(legalCommands(rebuilt))).toBe(JSON.stringify(legalCommands(before)));
      if (events.some(({ type }) => type === 'sprung')) continue;
      const outcome = apply(rebuilt, command);
      expect(outcome.ok && JSON.stringify(viewFor(outcome.state, 'spectator'))).toBe(
        JSON.stringify(viewFor(after, 'spectator')),
      );
    }
  });
});

test('an open view shows both hands, and still no other deck', () => {
  const { state } = position({ them: { hand: ['Banish'], deck: ['Haste'] } });
  expect(openView(state, 0).players[1]).toMatchObject({ hand: [{ card: 'banish' }], undrawn: null });
});

test('the summary and its hash never change', () => {
  const { state } = position({
    me: {
      hand: ['Banish', 'Air Elemental'],
      deck: ['Haste', 'Enrage'],
      board: ['Earth Elemental + Enrage + Haste'],
      ritual: 'Dark Ritual',
    },
    them: { life: 7, graveyard: ['Bone Golem 2/0', 'Air Elemental 1/-3'] },
  });
  expect(positionSummary(state).split('\n')).toEqual([
    'turn 1',
    ...['life 20', 'magic 10', 'hand banish,air-elemental 1/1', 'deck haste,enrage'],
    ...['minions earth-elemental 8/8+enrage+haste', 'ritual dark-ritual 5', 'graveyard '],
    ...['life 7', 'magic 10', 'hand ', 'deck ', 'minions ', 'ritual ', 'graveyard bone-golem 2/0,air-elemental 1/-3'],
  ]);
  expect(positionHash(state)).toBe('b40456787ece75b8');
});
