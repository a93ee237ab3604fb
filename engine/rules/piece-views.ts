import type { Card, Minion, Ritual } from './state';
import { costOfUsing, foldNumbers, isEnchantment } from './steps';
import type { CardView, MinionView, RitualView, StepView } from './faces';

export function cardView({ id, definition, finish, attack, defence }: Card): CardView {
  return { id, card: definition.id, finish, attack, defence };
}

export function ritualView({ card, charges }: Ritual): RitualView {
  return { id: card.id, card: card.definition.id, finish: card.finish, charges };
}

function stepViews({ card, steps }: Minion): StepView[] {
  const totals = { attack: card.attack, defence: card.defence };
  return steps.map((step) => {
    foldNumbers(totals, step);
    return step.kind === 'enchantment'
      ? { kind: step.kind, source: step.card.definition.id, id: step.card.id, finish: step.card.finish, ...totals }
      : { kind: step.kind, source: step.source, attackChange: step.attack, defenceChange: step.defence, ...totals };
  });
}

/** A minion without all that can pile up on it: its steps, its enchantments, and its triggers after the first. */
export function briefMinionView(minion: Minion): MinionView {
  return minionView({
    ...minion,
    steps: [],
    traits: { ...minion.traits, triggers: minion.traits.triggers.slice(0, 1) },
  });
}

export function minionView(minion: Minion): MinionView {
  const { card, traits } = minion;
  return {
    id: card.id,
    card: card.definition.id,
    finish: card.finish,
    attack: minion.attack,
    defence: minion.defence,
    base: { attack: card.attack, defence: card.defence },
    steps: stepViews(minion),
    enchantments: minion.steps.filter(isEnchantment).map((step) => cardView(step.card)),
    actions: minion.actions,
    silenced: !traits.takesAbilities,
    guard: traits.guard,
    anchored: traits.anchored,
    ward: minion.ward,
    barred: minion.barred,
    abilities: traits.activated.map((ability) => ({
      cost: costOfUsing(minion, ability),
      text: ability.text,
      targeted: ability.target !== null,
    })),
    triggers: traits.triggers.map((trigger) => trigger.ability.text),
  };
}
