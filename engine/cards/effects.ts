import type { Effect, Measure, Selector } from './definition';
import { counted, signed, slug } from './names';
import { you } from './selectors';

function effect(kind: Effect['kind'], who: Selector, text: string, amount = 1, defence = 0, card = ''): Effect {
  return { kind, who, amount, defence, per: null, card, text };
}

export function damage(who: Selector, amount: number): Effect {
  const text = `deal ${amount} damage to ${who.text}`;
  return who.scope === 'player' ? effect('life', who, text, -amount) : effect('damage', who, text, amount);
}

/** A lasting change to a minion's numbers, for better or worse. It is not damage, so a ward does not stop it. */
export function give(who: Selector, attack: number, defence: number): Effect {
  const numbers = attack <= 0 && defence <= 0 ? `-${-attack}/-${-defence}` : `${signed(attack)}/${signed(defence)}`;
  return effect('gain', who, `give ${who.text} ${numbers}`, attack, defence);
}

export function destroy(who: Selector): Effect {
  return effect('destroy', who, `destroy ${who.text}`);
}

export function unsummon(who: Selector): Effect {
  return effect('unsummon', who, `return ${who.text} to its owner's hand`);
}

export function enchant(who: Selector, name: string): Effect {
  return effect('enchant', who, `put ${name} on ${who.text}`, 1, 0, slug(name));
}

export function disenchant(who: Selector): Effect {
  return effect('disenchant', who, `remove the newest enchantment from ${who.text}`);
}

export function ward(who: Selector): Effect {
  return effect('ward', who, `give ${who.text} Ward`);
}

export function ready(who: Selector): Effect {
  return effect('ready', who, `give ${who.text} an action`);
}

export function heal(amount: number): Effect {
  return effect('life', you, `gain ${amount} life`, amount);
}

export function magic(amount: number): Effect {
  return effect('magic', you, `gain ${amount} magic`, amount);
}

export function draw(count: number): Effect {
  return effect('draw', you, `draw ${count === 1 ? 'a card' : `${count} cards`}`, count);
}

export function charge(amount: number): Effect {
  const charges = counted(Math.abs(amount), 'charge');
  return effect('charge', you, `${amount < 0 ? `spend ${charges} of` : `add ${charges} to`} your ritual`, amount);
}

export function summon(name: string, count = 1): Effect {
  const what = count > 1 ? `${count} ${name}s` : `${/^[AEIOU]/.test(name) ? 'an' : 'a'} ${name}`;
  return effect('summon', you, `summon ${what}`, count, 0, slug(name));
}

export function raise(defence: number): Effect {
  return effect('raise', you, `return your graveyard's top minion to play with ${defence} defence`, 1, defence);
}

export function recall(defence: number): Effect {
  return effect('recall', you, `return your graveyard's top minion to your hand with ${defence} defence`, 1, defence);
}

export const consume = effect('consume', you, "remove your graveyard's top minion from the game");

const UNITS: Record<Measure, string> = {
  magic: 'magic you have',
  minions: 'minion you have',
  'enemy-minions': 'enemy minion',
  graveyard: 'minion in your graveyard',
  charges: 'charge on your ritual',
  'own-enchantments': 'enchantment on this minion',
  'buried-attack': "attack of your graveyard's top minion",
};

export function forEach(measure: Measure, base: Effect): Effect {
  return { ...base, per: measure, text: `${base.text} for each ${UNITS[measure]}` };
}
