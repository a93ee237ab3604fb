// Random valid cards, made through the editor's menus, and games that really play them.
import {
  apply,
  cloneState,
  type Command,
  deal,
  describeEvent,
  eventsFor,
  type GameEvent,
  type GameState,
  legalCommands,
  onlineOptions,
  openingState,
  plainCopies,
  type Random,
  rulingOnLength,
  seededRandom,
  stateFromView,
  viewFor,
} from '../..';
import { planTurn } from '../../bot';
import { type Moment, type EffectPlace, placeAfter, placeOf, placeOfBonus } from '../../cards/schema';
import type { EffectSpec } from '../../cards/spec';
import { createCard } from '../../rules/state';
import {
  asType,
  changed,
  CONDITIONS,
  EFFECTS,
  freeMoments,
  type MadeCard,
  madeCardSchema,
  madeId,
  measuresFor,
  nameable,
  PLAIN_ART,
  rulesetWith,
  whomFor,
  withAbilities,
} from '..';

/** No command may cause more events: 101 abilities of 8 effects on 10 minions, with two events for each. */
const EVENTS_IN_A_COMMAND = 16_160;
const CARDS_IN_A_GAME = 8;
const MOST_MOVES = 150;

const pick = <T>(items: readonly T[], random: Random) => items[Math.floor(random() * items.length)]!;

export function randomCard(id: string, random: Random): MadeCard {
  const maybe = <T>(chance: number, value: T) => (random() < chance ? value : undefined);
  const number = (least: number) => pick([least, 1, 1, 2, 3, 20], random);
  const condition = () => ({ ...pick(CONDITIONS, random), atLeast: number(1) });
  const modifier = () =>
    maybe(
      0.6,
      pick([{ kind: 'plus', amount: number(-3) }, { kind: 'becomes', amount: number(0) }, { kind: 'doubled' }], random),
    );

  function effect(place: EffectPlace) {
    const { first } = pick(Object.values(EFFECTS), random);
    const aimed = changed(first, { who: pick(whomFor(first, place), random) }, place) ?? first;
    const changes = [
      { amount: number(-2) },
      { attack: number(-20) },
      { defence: number(-20) },
      { per: maybe(0.3, pick(measuresFor(aimed, place), random)) },
      { card: pick(nameable(first.kind === 'summon' ? 'summon' : 'enchant'), random).id },
    ];
    return changes.reduce<EffectSpec>((made, change) => changed(made, change, place) ?? made, aimed);
  }
  function effects(place: EffectPlace) {
    const made: EffectSpec[] = [];
    for (let left = pick([1, 1, 2, 4], random); left > 0; left--) made.push(effect(placeAfter(place, made)));
    return made;
  }

  for (;;) {
    const type = pick(['minion', 'minion', 'spell', 'enchantment', 'ritual', 'snare'] as const, random);
    const ability = (moment: Moment) => {
      const place = placeOf(type, moment);
      const first = effects(place);
      const bonus =
        random() < 0.15 ? { condition: condition(), effects: effects(placeOfBonus(place, first)) } : undefined;
      return {
        moment,
        cost: pick([0, 1, 2], random),
        action: { condition: maybe(0.15, condition()), effects: first, bonus },
      };
    };
    const moments = freeMoments(type, []);
    const abilities = Array.from({ length: pick([1, 2, 3], random) }, () =>
      ability(pick(random() < 0.4 ? moments.slice(0, 2) : moments, random)),
    );
    const body = {
      minion: {
        attack: number(0),
        defence: number(1),
        keywords: ['guard', 'ward', 'swift', 'anchored'].filter(() => random() < 0.2),
      },
      spell: {},
      snare: {},
      enchantment: {
        attack: modifier(),
        defence: modifier(),
        actions: maybe(0.2, pick([-1, 1], random)),
        silences: maybe(0.1, true),
        surcharge: maybe(0.1, 1),
      },
      ritual: { charges: number(1), activationCost: pick([1, 1, 2], random) },
    }[type];
    const blank: MadeCard = {
      type: 'minion',
      id,
      name: 'Mongrel',
      rarity: 'common',
      cost: pick([0, 0, 1, 2], random),
      flavour: '',
      art: PLAIN_ART,
      attack: 1,
      defence: 1,
    };
    const { data } = madeCardSchema.safeParse({ ...withAbilities(asType(blank, type), abilities), ...body });
    if (data) return data;
  }
}

function brokenInvariant({ players, result, ruleset }: GameState) {
  const pieces = players.flatMap(({ hand, graveyard, minions }) => [
    ...hand,
    ...graveyard,
    ...minions.map(({ card }) => card),
  ]);
  if (new Set(pieces.map(({ id }) => id)).size < pieces.length) return 'a card is in two places';
  for (const { hand, minions, magic, life, ritual } of players) {
    if (hand.length > ruleset.handLimit || minions.length > ruleset.rowLimit)
      return 'a hand or a row is over its limit';
    if (![life, magic, ritual?.charges ?? 0].every(Number.isSafeInteger) || magic < 0) return 'a number has run away';
    const settled =
      life > 0 && minions.every((each) => each.presence === 'present' && each.defence > 0 && each.actions >= 0);
    if (!settled && !result) return 'something dead is still in play';
  }
}

/** Whether a spectator would be sent anything else, had all the hidden cards been others. */
function leaks(before: GameState, command: Command, after: GameState, events: GameEvent[]) {
  const twin = cloneState(before);
  const swap = (card: (typeof twin.players)[0]['hand'][0]) =>
    'card' in command && card.id === command.card ? card : createCard(before.ruleset.card('banish'), 'foil', card.id);
  for (const player of twin.players)
    Object.assign(player, { hand: player.hand.map(swap), deck: player.deck.map(swap) });
  const other = apply(twin, command);
  const sent = (state: GameState, caused: GameEvent[]) =>
    JSON.stringify([viewFor(state, 'spectator').players, eventsFor(caused, 'spectator')]);
  return !other.ok || sent(other.state, other.events) !== sent(after, events);
}

/** A deal of new cards, the same for both seats. */
export function randomSetup(random: Random) {
  const cards = Array.from({ length: CARDS_IN_A_GAME }, (_, at) => randomCard(madeId(at), random));
  const ruleset = rulesetWith(cards);
  const deck = plainCopies([...cards, ...cards].map(({ id }) => id).concat('air-elemental', 'bone-golem'));
  return deal(ruleset, [deck, deck], onlineOptions(ruleset), random);
}

/** Plays one game with new cards, mostly at random and now and then by a bot. Gives the cards played, and any fault. */
export function fuzzGame(seed: number) {
  const random = seededRandom(seed);
  const played = new Set<string>();
  let mostEvents = 0;
  try {
    let state = openingState(randomSetup(random));
    const { ruleset } = state;
    for (
      let moves = 0, eventCount = 0;
      moves < MOST_MOVES && !state.result && !rulingOnLength(moves, eventCount);
      moves++
    ) {
      const view = viewFor(state, state.active);
      const legal = legalCommands(state);
      if (legalCommands(stateFromView(view)).length !== legal.length)
        throw new Error('the table would offer other commands');
      const plays = legal.filter(({ type }) => type === 'play');
      const bot =
        random() < 0.02 && ({ level: pick(['novice', 'greedy', 'master'] as const, random), nodes: 100 } as const);
      const command = bot
        ? planTurn(view, bot, seed)[0]!
        : pick(plays.length > 0 && random() < 0.7 ? plays : legal, random);
      const outcome = apply(state, command);
      if (!outcome.ok) throw new Error(`a listed command was refused: ${outcome.refusal.message}`);
      const { events } = outcome;
      const fault =
        events.length > EVENTS_IN_A_COMMAND ? 'a command went past its budget' : brokenInvariant(outcome.state);
      if (fault || leaks(state, command, outcome.state, events)) throw new Error(fault ?? 'a hidden card leaked');
      for (const event of events) {
        if (/undefined|NaN/.test(describeEvent(event, ['A', 'B'], ruleset) ?? ''))
          throw new Error('an event has no words');
        if (event.type === 'played' && event.card.startsWith('made-')) played.add(event.card);
      }
      state = outcome.state;
      eventCount += events.length;
      mostEvents = Math.max(mostEvents, events.length);
    }
    return { played: played.size, mostEvents, fault: null };
  } catch (error) {
    return { played: played.size, mostEvents, fault: `Seed ${seed}: ${error}` };
  }
}
