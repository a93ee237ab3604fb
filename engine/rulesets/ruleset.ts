import { compile } from '../cards/compile';
import type { CardDefinition, CardId, Rarity, School, SetId } from '../cards/definition';
import { HIDDEN } from '../cards/hidden';
import { slug } from '../cards/names';
import { type CardSpec, effectsOf } from '../cards/spec';
import type { Recipe } from './recipe';

export interface CardSet {
  readonly id: SetId;
  readonly name: string;
  readonly description: string;
  readonly specs: readonly CardSpec[];
}

export interface Sorcerer {
  readonly name: string;
  /** How the school deals with a threat, and what it can't do. */
  readonly answer: string;
  readonly weakness: string;
  /** A spell that is always to hand, once a turn. */
  readonly power: CardSpec;
}

/** A version of the rules as it is written: plain JSON. A version lacks the rules that it leaves out. */
export interface Rules {
  readonly version: number;
  readonly life: number;
  readonly startingMagic: number;
  /** How much more the second seat starts with, in a game that makes up for going second. */
  readonly secondSeatMagic: number;
  /** The magic that a player gains on their first turn, their second, and so on. The last goes on for ever. */
  readonly income: readonly number[];
  /** Until this many turns have ended, neither player can hurt the other. Turns count both players'. */
  readonly truceTurns: number;
  /** From this turn on, each begins with its player losing life: 1 the first time, then 2, and so on. */
  readonly nightfall: number | null;
  /** Each player has one of the sorcerers, and pays the surcharge for a card of another school. */
  readonly schools?: { readonly surcharge: number; readonly sorcerers: Readonly<Record<School, Sorcerer>> };
  /** What it costs to set a card face down, and how many a player may have there. */
  readonly snares?: { readonly setCost: number; readonly limit: number };
  /** A minion may attack the opponent once a turn, and not on the turn that it enters play. */
  readonly oneStrike?: true;
  /** A redraw swaps chosen cards for the deck's top ones, and needs no second shuffle. */
  readonly chosenRedraw?: true;
  readonly openingHand: number;
  readonly handLimit: number;
  readonly rowLimit: number;
  /** The size of a deck for the queues, and how many copies of a card it may hold. */
  readonly deckSize: number;
  readonly copyLimit: Readonly<Record<Rarity, number>>;
  /** How many triggers one command may set off before the game is drawn. */
  readonly triggerLimit: number;
  /** Triggers inside triggers use the call stack, which 1,000 of them would overflow on some machines and not others. */
  readonly nestingLimit: number;
  readonly sets: readonly CardSet[];
  /** The cards that are worse, in any way, than in the version before. */
  readonly weakened: readonly CardId[];
  /** A new player picks one of these. The first is the default. */
  readonly starters: readonly [Recipe, ...Recipe[]];
  /** Decks that play differently, and that the cards are balanced around. */
  readonly archetypes: readonly [Recipe, ...Recipe[]];
}

/** Everything that a game is played by: its numbers, and its cards ready to run. */
export interface Ruleset extends Rules {
  /** The cards of the sets. */
  readonly cards: readonly CardDefinition[];
  /** The cards that a setup has brought, beside those. */
  readonly ownCards: readonly CardSpec[];
  /** Throws on an unknown id. */
  readonly card: (id: CardId) => CardDefinition;
  /** Looks a card up by its id or its name, whatever the case, spacing, accents and punctuation. */
  readonly findCard: (idOrName: string) => CardDefinition | undefined;
}

function checkReferences(specs: readonly CardSpec[], byId: ReadonlyMap<CardId, CardSpec>): void {
  for (const spec of specs) {
    if (byId.get(spec.id) !== spec || spec.id === HIDDEN.id) throw new Error(`Two cards have the id "${spec.id}".`);
    for (const effect of effectsOf(spec)) {
      const type = effect.kind === 'summon' ? 'minion' : 'enchantment';
      if ('card' in effect && byId.get(effect.card)?.type !== type) {
        throw new Error(`${spec.name} names "${effect.card}", and there is no such ${type}.`);
      }
    }
  }
}

/** Cards from outside the sets have not been tried against each other, and a bot must get through their chains too. */
const TRIGGERS_WITH_OWN_CARDS = 100;

/** Throws if two cards share an id, or one names a card that is not there. */
export function createRuleset(rules: Rules, ownCards: readonly CardSpec[] = []): Ruleset {
  const specs = [...rules.sets.flatMap((set) => set.specs), ...ownCards];
  const specsById = new Map(specs.map((spec) => [spec.id, spec]));
  checkReferences(specs, specsById);

  const nameOf = (id: CardId): string => specsById.get(id)?.name ?? id;
  const cards = rules.sets.flatMap((set) => set.specs.map((spec) => compile(spec, set.id, nameOf)));
  const all = [...ownCards.map((spec) => compile(spec, null, nameOf)), ...cards];
  const powers = Object.values(rules.schools?.sorcerers ?? {}).map(({ power }) => compile(power, null, nameOf));
  const byId = new Map([...all, ...powers, HIDDEN].map((each) => [each.id, each]));
  // Ids come last, so that no name which a player gives a card can hide another card's id.
  const bySlug = new Map([
    ...all.map((each) => [slug(each.name), each] as const),
    ...all.map((each) => [each.id, each] as const),
  ]);
  return {
    ...rules,
    triggerLimit: ownCards.length > 0 ? TRIGGERS_WITH_OWN_CARDS : rules.triggerLimit,
    cards,
    ownCards,
    card(id) {
      const found = byId.get(id);
      if (!found) throw new Error(`There is no card with the id "${id}".`);
      return found;
    },
    findCard: (idOrName) => bySlug.get(slug(idOrName)),
  };
}

/** The magic that the active player gains as a turn starts. Turns count both players'. */
export function incomeOn({ income }: Rules, turn: number): number {
  return income[Math.min((turn - 1) >> 1, income.length - 1)] ?? 0;
}

export function inTruce({ truceTurns }: Rules, turn: number): boolean {
  return turn <= truceTurns;
}

/** The life that nightfall takes from the active player as a turn starts. */
export function tollOn({ nightfall }: Rules, turn: number): number {
  return nightfall === null || turn < nightfall ? 0 : 1 + ((turn - nightfall) >> 1);
}
