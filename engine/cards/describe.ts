// Rules text is made from the spec that the rules run, so the two can't drift apart.
import { counted } from '../text/counted';
import { capitalised, signed } from './names';
import {
  actionsOf,
  type ActionSpec,
  type CardSpec,
  type ConditionSpec,
  type CueSpec,
  type EffectSpec,
  type Measure,
  type ModifierSpec,
  type SpecOf,
  type Who,
} from './spec';

/** The name of a card that another one summons or puts on. */
export type NameOf = (id: string) => string;

export interface Description {
  /** The whole rules text. */
  text: string;
  /** The rules text without the activated abilities, for layouts that show those apart. */
  passiveText: string;
  play: string;
  activated: string[];
  triggers: string[];
}

const WHO: Record<Extract<Who, string>, string> = {
  'a-minion': 'a minion',
  'a-friend': 'a friendly minion',
  'an-enemy': 'an enemy minion',
  'a-minion-or-ritual': 'a minion or ritual',
  'an-enemy-ritual': 'an enemy ritual',
  it: 'it',
  self: 'this minion',
  neighbours: "this minion's neighbours",
  'leftmost-friend': 'your leftmost minion',
  friends: 'your minions',
  'other-friends': 'your other minions',
  enemies: 'every enemy minion',
  'every-minion': 'every minion',
  'every-other': 'every other minion',
  you: 'you',
  opponent: 'your opponent',
  'both-players': 'both players',
};

export const UNITS: Record<Measure, string> = {
  magic: 'magic you have',
  minions: 'minion you have',
  'enemy-minions': 'enemy minion',
  graveyard: 'minion in your graveyard',
  charges: 'charge on your ritual',
  'own-enchantments': 'enchantment on this minion',
  'buried-attack': "attack of your graveyard's top minion",
  deficit: 'minion by which you are Outnumbered',
  'face-down': 'face-down card you have',
};

const SUBJECTS: Record<CueSpec['whose'], string> = {
  any: 'any minion',
  friend: 'a friendly minion',
  enemy: 'an enemy minion',
  self: 'this minion',
  'other-friend': 'another friendly minion',
};

const VERBS = {
  enter: 'enters play',
  leave: 'leaves play',
  death: 'dies',
  attack: 'attacks',
  strike: 'attacks you',
  enchant: 'is enchanted',
  wound: 'survives damage',
};

const sentences = (...parts: (string | false | undefined)[]): string => parts.filter(Boolean).join(' ');

export function describeWho(who: Who): string {
  return typeof who === 'string' ? WHO[who] : `an enemy minion with ${who.anEnemyUpTo} attack or less`;
}

const whoIn = (effect: EffectSpec | undefined): Who | undefined => (effect && 'who' in effect ? effect.who : undefined);

function effectText(effect: EffectSpec, previous: EffectSpec | undefined, nameOf: NameOf): string {
  const again = whoIn(effect) === 'self' && whoIn(previous) === 'self';
  const who = describeWho(again ? 'it' : (whoIn(effect) ?? 'you'));
  switch (effect.kind) {
    case 'damage':
      return effect.who === 'you' ? `lose ${effect.amount} life` : `deal ${effect.amount} damage to ${who}`;
    case 'give': {
      const { attack, defence } = effect;
      return `give ${who} ${attack <= 0 && defence <= 0 ? `-${-attack}/-${-defence}` : `${signed(attack)}/${signed(defence)}`}`;
    }
    case 'destroy':
      return `destroy ${who}`;
    case 'unsummon':
      return `return ${who} to its owner's hand`;
    case 'enchant':
      return `put ${nameOf(effect.card)} on ${who}`;
    case 'disenchant':
      return `remove the newest enchantment from ${who}`;
    case 'ward':
      return `give ${who} Ward`;
    case 'ready':
      return `give ${who} an action`;
    case 'heal':
      return `gain ${effect.amount} life`;
    case 'magic':
      return `gain ${effect.amount} magic`;
    case 'drain':
      return `make your opponent lose ${effect.amount} magic`;
    case 'draw':
      return `draw ${effect.amount === 1 ? 'a card' : `${effect.amount} cards`}`;
    case 'charge': {
      const charges = counted(Math.abs(effect.amount), 'charge');
      return `${effect.amount < 0 ? `spend ${charges} of` : `add ${charges} to`} your ritual`;
    }
    case 'summon': {
      const name = nameOf(effect.card);
      return `summon ${effect.amount > 1 ? `${effect.amount} ${name}s` : `${/^[AEIOU]/.test(name) ? 'an' : 'a'} ${name}`}`;
    }
    case 'raise':
      return `return your graveyard's top minion to play with ${effect.defence} defence`;
    case 'recall':
      return `return your graveyard's top minion to your hand with ${effect.defence} defence`;
    case 'consume':
      return "remove your graveyard's top minion from the game";
  }
}

function conditionText({ measure, atLeast }: ConditionSpec): string {
  switch (measure) {
    case 'magic':
      return `with Hoard ${atLeast}`;
    case 'graveyard':
      return `with ${counted(atLeast, 'minion')} in your graveyard`;
    case 'charges':
      return `with ${counted(atLeast, 'charge')} on your ritual`;
    case 'face-down':
      return `with ${atLeast === 1 ? 'a card' : `${atLeast} cards`} face down`;
    case 'deficit':
      return `if Outnumbered${atLeast > 1 ? ` by ${atLeast}` : ''}`;
  }
}

/** An action's clauses, as the rest of a sentence. */
function clauses({ condition, effects, bonus }: ActionSpec, nameOf: NameOf): string {
  const steps = effects.map((effect, at) => {
    const then = at > 0 && at === effects.length - 1 ? 'then ' : '';
    return (
      then +
      effectText(effect, effects[at - 1], nameOf) +
      ('per' in effect && effect.per ? ` for each ${UNITS[effect.per]}` : '')
    );
  });
  const sentence = `${[...(condition ? [conditionText(condition)] : []), ...steps].join(', ')}.`;
  return sentences(sentence, bonus && capitalised(clauses(bonus, nameOf)));
}

function triggerText({ event, whose }: CueSpec, body: string): string {
  if (event === 'turn-start') return `At the start of your turn, ${body}`;
  if (event === 'turn-end') return `At the end of ${whose === 'friend' ? 'your' : "your opponent's"} turn, ${body}`;
  if (event === 'spring') return `After a snare of yours springs, ${body}`;
  if (event === 'spell') return `After ${whose === 'friend' ? 'you cast' : 'your opponent casts'} a spell, ${body}`;
  if (event === 'death' && whose === 'self') return `Last breath: ${capitalised(body)}`;
  const rest = whose === 'self' ? body.replaceAll("this minion's", 'its').replaceAll('this minion', 'it') : body;
  return `When ${SUBJECTS[whose]} ${VERBS[event]}, ${rest}`;
}

/** A cue alone, for a menu. */
export function describeCue(cue: CueSpec): string {
  return triggerText(cue, '').slice(0, -2);
}

/** A modifier in a few characters: `+2`, `-1`, `*2` or `=1`. */
export function modifierLabel(modifier: ModifierSpec | undefined): string {
  if (modifier?.kind === 'doubled') return '*2';
  return modifier?.kind === 'becomes' ? `=${modifier.amount}` : signed(modifier?.amount ?? 0);
}

function changeText(noun: string, modifier: ModifierSpec | undefined): string | undefined {
  if (modifier?.kind === 'doubled') return `Doubles ${noun}.`;
  if (modifier?.kind === 'becomes') return `Sets ${noun} to ${modifier.amount}.`;
  return modifier && `Gives ${signed(modifier.amount)} ${noun}.`;
}

function modifierText({ attack, defence }: SpecOf<'enchantment'>): string | undefined {
  if (!attack && !defence) return undefined;
  const labels = [modifierLabel(attack), modifierLabel(defence)];
  if ([attack, defence].every((each) => !each || each.kind === 'plus')) return `Gives ${labels.join('/')}.`;
  if (labels[0] === labels[1]) return changeText('attack and defence', attack);
  return sentences(changeText('attack', attack), changeText('defence', defence));
}

/** The text that comes before a card's triggers and activated abilities. */
function opening(spec: CardSpec, play: string, hasAbilities: boolean): string {
  if (spec.type === 'minion') return sentences(...(spec.keywords ?? []).map((each) => `${capitalised(each)}.`), play);
  if (spec.type !== 'enchantment') return play;
  return sentences(
    modifierText(spec),
    spec.actions === 1 && 'One more action each turn, starting now.',
    spec.actions === -1 && 'One action fewer each turn.',
    spec.surcharge !== undefined && `Activated abilities cost ${spec.surcharge} more.`,
    spec.silences && "Switches off the minion's abilities.",
    ...(spec.keywords ?? []).map((each) => `Grants ${capitalised(each)}.`),
    play,
    hasAbilities && 'Grants:',
  );
}

export function describe(spec: CardSpec, nameOf: NameOf): Description {
  const actions = actionsOf(spec);
  const sentence = (action: ActionSpec): string => capitalised(clauses(action, nameOf));
  const play = actions.play ? (spec.type === 'spell' ? '' : 'Arrival: ') + sentence(actions.play) : '';
  const triggers = actions.triggers.map((trigger) => triggerText(trigger.cue, clauses(trigger, nameOf)));
  const uses = actions.activated.map((ability) => `${ability.cost} magic: ${sentence(ability)}`);
  const passiveText = sentences(opening(spec, play, triggers.length + uses.length > 0), ...triggers);
  const activated = actions.activated.map(sentence);
  return { text: sentences(passiveText, ...uses), passiveText, play, activated, triggers };
}
