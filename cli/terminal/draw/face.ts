import { KEYWORDS, type CardType, type CardView, type MinionView, type RitualView, type Ruleset } from '@/engine';
import type { Paint, TextStyle } from '../../io/screen';

const abilityLetter = (index: number): string => String.fromCharCode('a'.charCodeAt(0) + index);

export interface Figure {
  label: string;
  /** Set when the number differs from the printed one. */
  tone?: TextStyle;
}

/** What a card shows, whichever layout draws it. */
export interface Face {
  name: string;
  type: CardType;
  cost: number;
  text: string;
  /** The cost of a minion's first ability, or a ritual's activation cost. */
  abilityCost?: number;
  attack?: Figure;
  /** Defence, or a ritual's charges. */
  defence?: Figure;
}

export function painted({ label, tone }: Figure, paint: Paint): string {
  return tone ? paint(tone, label) : label;
}

function figure(value: number, printed: number): Figure {
  return { label: String(value), tone: value === printed ? undefined : value > printed ? 'raised' : 'lowered' };
}

function minionText(abilities: readonly { cost: number; text: string }[], passive: string[]): Partial<Face> {
  const labelled = abilities.map(({ cost, text }, i) => {
    if (abilities.length === 1) return text;
    return i === 0 ? `a: ${text}` : `${abilityLetter(i)} (${cost} magic): ${text}`;
  });
  return { abilityCost: abilities[0]?.cost, text: [...labelled, ...passive].filter(Boolean).join(' ') };
}

/** A card in a hand or a graveyard, or on an enchantment stack. */
export function cardFace(view: Pick<CardView, 'card' | 'attack' | 'defence'>, { card }: Ruleset): Face {
  const definition = card(view.card);
  const { name, type, cost, text } = definition;
  const face = { name, type, cost, text };
  switch (definition.type) {
    case 'minion':
      return {
        ...face,
        ...minionText(definition.traits.activated, [definition.passiveText]),
        attack: figure(view.attack, definition.attack),
        defence: figure(view.defence, definition.defence),
      };
    case 'enchantment':
      return { ...face, attack: definition.modifiers?.attack, defence: definition.modifiers?.defence };
    case 'ritual':
      return { ...face, abilityCost: definition.activationCost, defence: { label: String(definition.charges) } };
    case 'spell':
    case 'snare':
      return face;
  }
}

/** A minion on the board shows what it can do now, not what is printed on it. */
export function minionFace(minion: MinionView, ruleset: Ruleset): Face {
  const states = [
    minion.silenced && 'Silenced',
    minion.guard && KEYWORDS.guard.name,
    minion.anchored && KEYWORDS.anchored.name,
    minion.ward && KEYWORDS.ward.name,
  ];
  const passive = [...states.filter(Boolean).map((state) => `${state}.`), ...minion.triggers];
  return { ...cardFace(minion, ruleset), ...minionText(minion.abilities, passive) };
}

export function ritualFace(ritual: RitualView, ruleset: Ruleset): Face {
  return {
    ...cardFace({ card: ritual.card, attack: 0, defence: 0 }, ruleset),
    defence: { label: String(ritual.charges) },
  };
}
