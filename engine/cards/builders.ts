import { ability, type Clauses } from './abilities';
import {
  On,
  type Ability,
  type CardDefinition,
  type Keyword,
  type Modifier,
  type Rarity,
  type SetId,
  type Traits,
  type Trigger,
} from './definition';
import { capitalised, signed, slug } from './names';
import { aMinion } from './selectors';
import { modifierText, sentences } from './wording';

/** A card that has yet to be put in a set. */
export type Design = (set: SetId) => CardDefinition;

interface Common {
  cost: number;
  rarity: Rarity;
  flavour: string;
}

interface Powers {
  keywords?: readonly ('guard' | 'ward' | 'swift')[];
  abilities?: readonly (Ability | Trigger)[];
}

interface MinionDesign extends Common, Powers {
  attack: number;
  defence: number;
  arrival?: Clauses;
}

interface EnchantmentDesign extends Common, Powers {
  keywords?: readonly 'guard'[];
  attack?: Modifier;
  defence?: Modifier;
  actions?: number;
  surcharge?: number;
  silences?: boolean;
  /** Happens once, when the card is played. `it` is the enchanted minion. */
  arrival?: Clauses;
}

interface RitualDesign extends Common {
  activationCost: number;
  charges: number;
  abilities: readonly Trigger[];
}

export function plus(amount: number): Modifier {
  return { times: 1, plus: amount, label: signed(amount) };
}

export const doubled: Modifier = { times: 2, plus: 0, label: '*2' };

export function becomes(value: number): Modifier {
  return { times: 0, plus: value, label: `=${value}` };
}

function traitsOf({ keywords = [], abilities = [] }: Powers, changes: Partial<Traits> = {}): Traits {
  const triggers = abilities.filter((each) => 'on' in each);
  return {
    activated: abilities.filter((each) => 'effects' in each),
    triggers,
    listensTo: triggers.reduce((bits, trigger) => bits | trigger.on, 0),
    guard: keywords.includes('guard'),
    actionsPerTurn: 1,
    surcharge: 0,
    takesAbilities: true,
    ...changes,
  };
}

function keywordsOf({ keywords = [] }: Powers, play: Ability, traits: Traits): Keyword[] {
  const all = [play, ...traits.activated, ...traits.triggers.map((trigger) => trigger.ability)];
  const found = new Set<Keyword>(keywords);
  if (play.text.startsWith(ARRIVAL)) found.add('arrival');
  if (traits.triggers.some(({ on, whose }) => on === On.death && whose === 'self')) found.add('last-breath');
  if (all.some(({ condition }) => condition?.measure === 'magic')) found.add('hoard');
  if (all.some(({ effects }) => effects.some(({ kind }) => kind === 'ward'))) found.add('ward');
  return [...found];
}

const ARRIVAL = 'Arrival: ';

/** The fields that all four types share. `opening` is the text that comes before the abilities. */
function printed(
  name: string,
  set: SetId,
  design: Common & Powers,
  play: Ability,
  traits: Traits,
  opening = play.text,
) {
  const passiveText = sentences(opening, ...traits.triggers.map((trigger) => trigger.ability.text));
  const uses = traits.activated.map(({ cost, text }) => `${cost} magic: ${text}`);
  return {
    id: slug(name),
    name,
    set,
    rarity: design.rarity,
    cost: design.cost,
    text: sentences(passiveText, ...uses),
    passiveText,
    flavour: design.flavour,
    keywords: keywordsOf(design, play, traits),
    play,
    traits,
  };
}

export function minion(name: string, design: MinionDesign): Design {
  const { cost, attack, defence, arrival = [], keywords = [] } = design;
  const warded = keywords.includes('ward');
  const swift = keywords.includes('swift');
  const play = ability(cost, arrival, ARRIVAL);
  const opening = sentences(...keywords.map((keyword) => `${capitalised(keyword)}.`), play.text);
  return (set) => ({
    type: 'minion',
    ...printed(name, set, design, play, traitsOf(design), opening),
    attack,
    defence,
    warded,
    swift,
  });
}

export function spell(name: string, design: Common & { effects: Clauses }): Design {
  return (set) => ({
    type: 'spell',
    ...printed(name, set, design, ability(design.cost, design.effects), traitsOf({})),
  });
}

export function enchantment(name: string, design: EnchantmentDesign): Design {
  const { cost, attack = plus(0), defence = plus(0), actions = 0, surcharge = 0, silences = false } = design;
  const modifiers = design.attack || design.defence ? { attack, defence } : null;
  const play = { ...ability(cost, design.arrival ?? [], ARRIVAL), target: aMinion.target };
  const traits = traitsOf(design, { actionsPerTurn: actions, surcharge, takesAbilities: !silences });
  const opening = sentences(
    modifiers !== null && modifierText(attack, defence),
    actions > 0 && 'One more action each turn, starting now.',
    actions < 0 && 'One action fewer each turn.',
    surcharge > 0 && `Activated abilities cost ${surcharge} more.`,
    silences && "Switches off the minion's abilities.",
    traits.guard && 'Grants Guard.',
    play.text,
    design.abilities && 'Grants:',
  );
  return (set) => ({ type: 'enchantment', ...printed(name, set, design, play, traits, opening), modifiers });
}

export function ritual(name: string, design: RitualDesign): Design {
  const { cost, charges, activationCost } = design;
  const play = ability(cost, []);
  return (set) => ({ type: 'ritual', ...printed(name, set, design, play, traitsOf(design)), charges, activationCost });
}
