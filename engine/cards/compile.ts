import {
  type Ability,
  type CardDefinition,
  type Effect,
  type Modifier,
  On,
  type Selector,
  type SetId,
  type TargetRule,
  type Traits,
} from './definition';
import { describe, type Description, describeWho, modifierLabel, type NameOf } from './describe';
import { keywordsOf } from './keywords';
import {
  actionsOf,
  type ActionSpec,
  type CardSpec,
  type EffectSpec,
  isChosen,
  type ModifierSpec,
  type Who,
} from './spec';

const SELECTORS: Record<Extract<Who, string>, Selector> = {
  'a-minion': { scope: 'subject', side: 'any' },
  'a-friend': { scope: 'subject', side: 'friend' },
  'an-enemy': { scope: 'subject', side: 'enemy' },
  'a-minion-or-ritual': { scope: 'subject', side: 'any' },
  'an-enemy-ritual': { scope: 'subject', side: 'enemy' },
  it: { scope: 'subject', side: 'any' },
  self: { scope: 'self', side: 'friend' },
  neighbours: { scope: 'neighbours', side: 'friend' },
  'leftmost-friend': { scope: 'leftmost', side: 'friend' },
  friends: { scope: 'all', side: 'friend' },
  'other-friends': { scope: 'others', side: 'friend' },
  enemies: { scope: 'all', side: 'enemy' },
  'every-minion': { scope: 'all', side: 'any' },
  'every-other': { scope: 'others', side: 'any' },
  you: { scope: 'player', side: 'friend' },
  opponent: { scope: 'player', side: 'enemy' },
  'both-players': { scope: 'player', side: 'any' },
};

const selectorOf = (who: Who): Selector => SELECTORS[typeof who === 'string' ? who : 'an-enemy'];

function targetRule(who: Who): TargetRule {
  return {
    side: selectorOf(who).side,
    minions: who !== 'an-enemy-ritual',
    rituals: who === 'an-enemy-ritual' || who === 'a-minion-or-ritual',
    maxAttack: typeof who === 'object' ? who.anEnemyUpTo : null,
    text: describeWho(who),
  };
}

function compileEffect(spec: EffectSpec): Effect {
  const who = selectorOf('who' in spec ? spec.who : spec.kind === 'drain' ? 'opponent' : 'you');
  const effect = (kind: Effect['kind'], amount: number): Effect => ({
    kind,
    who,
    amount,
    defence: 'defence' in spec ? spec.defence : 0,
    per: ('per' in spec && spec.per) || null,
    card: 'card' in spec ? spec.card : '',
  });
  switch (spec.kind) {
    case 'damage':
      return who.scope === 'player' ? effect('life', -spec.amount) : effect('damage', spec.amount);
    case 'heal':
      return effect('life', spec.amount);
    case 'drain':
      return effect('magic', -spec.amount);
    case 'give':
      return effect('gain', spec.attack);
    default:
      return effect(spec.kind, 'amount' in spec ? spec.amount : 1);
  }
}

function compileAbility(cost: number, action: ActionSpec | undefined, text = '', aim?: Who): Ability {
  const { condition = null, effects = [] } = action ?? {};
  const chosen = aim ?? effects.flatMap((effect) => ('who' in effect ? [effect.who] : [])).find(isChosen);
  const bonus = action?.bonus ? compileAbility(0, action.bonus) : null;
  return {
    cost,
    target: chosen ? targetRule(chosen) : null,
    condition,
    effects: effects.map(compileEffect),
    bonus,
    text,
  };
}

function compileTraits(spec: CardSpec, words: Description): Traits {
  const actions = actionsOf(spec);
  const triggers = actions.triggers.map((trigger, at) => ({
    on: On[trigger.cue.event],
    whose: trigger.cue.whose,
    ability: compileAbility(0, trigger, words.triggers[at]),
  }));
  const enchantment = spec.type === 'enchantment' ? spec : undefined;
  return {
    activated: actions.activated.map((ability, at) => compileAbility(ability.cost, ability, words.activated[at])),
    triggers,
    listensTo: triggers.reduce((bits, trigger) => bits | trigger.on, 0),
    guard: keywordsOf(spec).includes('guard'),
    anchored: keywordsOf(spec).includes('anchored'),
    actionsPerTurn: enchantment ? (enchantment.actions ?? 0) : 1,
    surcharge: enchantment?.surcharge ?? 0,
    takesAbilities: !enchantment?.silences,
  };
}

function compileModifier(spec: ModifierSpec | undefined): Modifier {
  const label = modifierLabel(spec);
  if (spec?.kind === 'doubled') return { times: 2, plus: 0, label };
  return { times: spec?.kind === 'becomes' ? 0 : 1, plus: spec?.amount ?? 0, label };
}

/** A valid spec as the rules run it, with its words. */
export function compile(spec: CardSpec, set: SetId | null, nameOf: NameOf): CardDefinition {
  const { id, name, rarity, school = null, cost, flavour } = spec;
  const words = describe(spec, nameOf);
  const { text, passiveText } = words;
  const play = compileAbility(
    cost,
    actionsOf(spec).play,
    words.play,
    spec.type === 'enchantment' ? 'a-minion' : undefined,
  );
  const [keywords, traits] = [keywordsOf(spec), compileTraits(spec, words)];
  const printed = { id, name, set, rarity, school, cost, text, passiveText, flavour, keywords, play, traits, spec };
  switch (spec.type) {
    case 'minion': {
      const has = (keyword: 'ward' | 'swift'): boolean => spec.keywords?.includes(keyword) ?? false;
      const { type, attack, defence } = spec;
      return { type, ...printed, attack, defence, warded: has('ward'), swift: has('swift') };
    }
    case 'spell':
    case 'snare':
      return { type: spec.type, ...printed };
    case 'enchantment': {
      const { type, attack, defence } = spec;
      const modifiers =
        attack || defence ? { attack: compileModifier(attack), defence: compileModifier(defence) } : null;
      return { type, ...printed, modifiers };
    }
    case 'ritual':
      return { type: spec.type, ...printed, charges: spec.charges, activationCost: spec.activationCost };
  }
}
