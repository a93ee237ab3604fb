import type { Minions } from './spec';

export const aMinion = 'a-minion';
export const aFriend = 'a-friend';
export const anEnemy = 'an-enemy';
export const aMinionOrRitual = 'a-minion-or-ritual';
export const anEnemyRitual = 'an-enemy-ritual';

export function anEnemyUpTo(attack: number): Minions {
  return { anEnemyUpTo: attack };
}

export const it = 'it';
export const self = 'self';
export const everyMinion = 'every-minion';
export const everyOther = 'every-other';
export const friends = 'friends';
export const otherFriends = 'other-friends';
export const enemies = 'enemies';
export const neighbours = 'neighbours';
export const leftmostFriend = 'leftmost-friend';

export const you = 'you';
export const opponent = 'opponent';
export const bothPlayers = 'both-players';
