import type { Selector, Side, TargetRule } from './definition';

function selector(scope: Selector['scope'], side: Side, text: string): Selector {
  return { scope, side, target: null, text };
}

function aimed(side: Side, text: string, rule: Partial<TargetRule> = {}): Selector {
  const target = { side, minions: true, rituals: false, maxAttack: null, text, ...rule };
  return { scope: 'subject', side, target, text };
}

export const aMinion = aimed('any', 'a minion');
export const aFriend = aimed('friend', 'a friendly minion');
export const anEnemy = aimed('enemy', 'an enemy minion');
export const aMinionOrRitual = aimed('any', 'a minion or ritual', { rituals: true });
export const anEnemyRitual = aimed('enemy', 'an enemy ritual', { minions: false, rituals: true });

export function anEnemyUpTo(maxAttack: number): Selector {
  return aimed('enemy', `an enemy minion with ${maxAttack} attack or less`, { maxAttack });
}

/** The target of an earlier effect, or the minion that set off the trigger. */
export const it = selector('subject', 'any', 'it');
export const self = selector('self', 'friend', 'this minion');
export const everyMinion = selector('all', 'any', 'every minion');
export const everyOther = selector('others', 'any', 'every other minion');
export const friends = selector('all', 'friend', 'your minions');
export const otherFriends = selector('others', 'friend', 'your other minions');
export const enemies = selector('all', 'enemy', 'every enemy minion');
export const neighbours = selector('neighbours', 'friend', "this minion's neighbours");
export const leftmostFriend = selector('leftmost', 'friend', 'your leftmost minion');

export const you = selector('player', 'friend', 'yourself');
export const opponent = selector('player', 'enemy', 'your opponent');
export const bothPlayers = selector('player', 'any', 'both players');
