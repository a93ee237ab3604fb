import type { School } from '../cards/definition';
import { slug } from '../cards/names';
import { apply } from '../rules/apply';
import type { Command } from '../rules/commands';
import type { GameEvent } from '../rules/events';
import { legalCommands } from '../rules/legal';
import type { MoveRefusal } from '../rules/refusals';
import { CLASSIC_OPTIONS, openingState } from '../rules/setup';
import { createCard, withNumbers, type Card, type GameState, type Options, type Player } from '../rules/state';
import { addStep, createMinion, isEnchantment } from '../rules/steps';
import type { RulesNamed } from '../rulesets';

/**
 * A minion is written `Earth Elemental`, with other numbers `Earth Elemental 4/2`, or with enchantments
 * `Earth Elemental + Enrage`. A ritual may be followed by its charges. Decks and graveyards are listed top first.
 */
interface SideSketch {
  sorcerer?: School;
  life?: number;
  magic?: number;
  hand?: string[];
  deck?: string[];
  board?: string[];
  ritual?: string;
  faceDown?: string[];
  graveyard?: string[];
}

interface Sketch {
  me?: SideSketch;
  them?: SideSketch;
  options?: Partial<Options>;
  turn?: number;
  /** Version 1, unless this says otherwise. */
  rules?: RulesNamed;
}

function sketchCard({ ruleset }: GameState, text: string, id: number): Card {
  const [, name, attack, defence] = /^(.+?)(?: (\d+)(?:\/(-?\d+))?)?$/.exec(text)!;
  const fresh = createCard(ruleset.card(slug(name!)), 'normal', id);
  return defence === undefined ? fresh : withNumbers(fresh, Number(attack), Number(defence));
}

function arrange(state: GameState, player: Player, sketch: SideSketch = {}) {
  const { life = 20, magic = 10, hand = [], deck = [], board = [], graveyard = [], ritual } = sketch;
  const make = (text: string) => sketchCard(state, text, state.nextId++);
  Object.assign(player, { life, magic, hand: hand.map(make), graveyard: graveyard.map(make).reverse() });
  player.deck = deck.map((text) => sketchCard(state, text, 0)).reverse();
  player.minions = board.map((text) => {
    const [body, ...enchantments] = text.split(' + ').map(make);
    const minion = createMinion(body!, player.seat);
    for (const each of enchantments) addStep(minion, { kind: 'enchantment', card: each });
    minion.actions = Math.max(0, minion.traits.actionsPerTurn);
    return minion;
  });
  player.sorcerer = sketch.sorcerer ?? null;
  player.faceDown = sketch.faceDown?.map(make) ?? [];
  if (!ritual) return;
  const made = make(ritual);
  const printed = made.definition.type === 'ritual' ? made.definition.charges : 0;
  player.ritual = {
    kind: 'ritual',
    card: made,
    seat: player.seat,
    charges: Number(/\d+$/.exec(ritual)?.[0] ?? printed),
  };
}

function describeCard({ definition, attack, defence }: Card) {
  return definition.type === 'minion' ? `${definition.name} ${attack}/${defence}` : definition.name;
}

function describeSide({ life, magic, hand, deck, minions, ritual, faceDown, graveyard }: Player) {
  return {
    life,
    magic,
    hand: hand.map(describeCard),
    deck: deck.map(describeCard).reverse(),
    board: minions.map(({ card, attack, defence }) => describeCard({ ...card, attack, defence })),
    enchantments: minions.map(({ steps }) => steps.filter(isEnchantment).map((step) => step.card.definition.name)),
    actions: minions.map((minion) => minion.actions),
    wards: minions.map((minion) => minion.ward),
    ritual: ritual && `${ritual.card.definition.name} ${ritual.charges}`,
    faceDown: faceDown.map(describeCard),
    graveyard: graveyard.map(describeCard).reverse(),
  };
}

class Refused extends Error {
  constructor(readonly refusal: MoveRefusal) {
    super(refusal.message);
  }
}

/** A game told by card names. `me` is the first seat. Of two cards with one name, say `their Name` or `Name #2`. */
export class Scenario {
  /** The events of the last command. */
  events: GameEvent[] = [];

  constructor(public state: GameState) {}

  get me() {
    return describeSide(this.state.players[0]);
  }

  get them() {
    return describeSide(this.state.players[1]);
  }

  /** The names of the cards whose triggers the last command set off, in order. */
  get triggered() {
    return this.events.flatMap((event) =>
      event.type === 'triggered' ? [this.state.ruleset.card(event.card).name] : [],
    );
  }

  send(command: Command) {
    const outcome = apply(this.state, command);
    if (!outcome.ok) throw new Refused(outcome.refusal);
    this.state = outcome.state;
    this.events = outcome.events;
    return this;
  }

  play(name: string, target?: string) {
    return this.send({ type: 'play', card: this.inHand(name), ...this.aim(target) });
  }

  set(name: string) {
    return this.send({ type: 'set', card: this.inHand(name) });
  }

  power(target?: string) {
    return this.send({ type: 'power', ...this.aim(target) });
  }

  attack(name: string, target?: string) {
    return this.send({
      type: 'attack',
      minion: this.onBoard(name, this.state.active),
      ...this.aim(target, 1 - this.state.active),
    });
  }

  use(name: string, target?: string, ability = 0) {
    return this.send({ type: 'use', minion: this.onBoard(name, this.state.active), ability, ...this.aim(target) });
  }

  end(tuck?: string) {
    return this.send(tuck ? { type: 'end', tuck: this.inHand(tuck) } : { type: 'end' });
  }

  /** Ends this turn and the other player's. */
  nextTurn() {
    return this.end().end();
  }

  /** The names of what a card in the hand may be aimed at. */
  targetsOf(name: string) {
    const id = this.inHand(name);
    const aimed = legalCommands(this.state).flatMap((each) =>
      each.type === 'play' && each.card === id ? [each.target] : [],
    );
    return this.pieces(0).flatMap(({ card }) => (aimed.includes(card.id) ? [card.definition.name] : []));
  }

  /** Why a command is refused; null if it is not. */
  refusal(act: (game: this) => unknown) {
    try {
      act(this);
      return null;
    } catch (error) {
      if (error instanceof Refused) return error.refusal.message;
      throw error;
    }
  }

  private inHand(name: string) {
    const { hand, faceDown } = this.state.players[this.state.active];
    const found = [...hand, ...faceDown].find((each) => each.definition.name === name);
    if (!found) throw new Error(`${name} is not in the active player's hand.`);
    return found.id;
  }

  private pieces(firstSeat: number) {
    const players = firstSeat === 0 ? this.state.players : this.state.players.toReversed();
    return players.flatMap(({ minions, ritual }) => (ritual ? [...minions, ritual] : minions));
  }

  private onBoard(text: string, firstSeat: number) {
    const [, their, name, nth = 1] = /^(their )?(.+?)(?: #(\d))?$/.exec(text)!;
    const found = this.pieces(their ? 1 : firstSeat).filter(({ card }) => card.definition.name === name)[
      Number(nth) - 1
    ];
    if (!found) throw new Error(`${text} is not on the board.`);
    return found.card.id;
  }

  private aim(target: string | undefined, firstSeat = 0) {
    return target ? { target: this.onBoard(target, firstSeat) } : {};
  }
}

/** My turn, with 20 life and 10 magic each and every minion ready, unless the sketch says otherwise. */
export function position({ me, them, options, turn = 1, rules = { rulesVersion: 1 } }: Sketch) {
  const decks = [{ cards: [] }, { cards: [] }] as const;
  const state = openingState({ ...rules, options: { ...CLASSIC_OPTIONS, ...options }, decks });
  state.turn = turn;
  arrange(state, state.players[0], me);
  arrange(state, state.players[1], them);
  return new Scenario(state);
}

export function copies(count: number, name: string) {
  return Array.from({ length: count }, () => name);
}

/** A position under version 2, once the truce is over. */
export function midgame(sketch: Sketch) {
  return position({ rules: { rulesVersion: 2 }, turn: 11, ...sketch });
}

/** A position under version 3. Without a sorcerer, a side pays printed costs. */
export function veiled(sketch: Sketch) {
  return position({ rules: { rulesVersion: 3 }, turn: 11, ...sketch });
}
