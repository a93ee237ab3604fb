import { rate } from 'openskill';
import { LADDER } from '@/engine/solo';
import type { RatingPool } from '../games';

/** A belief about a player's strength: a normal distribution, on a scale like Elo's. */
export interface Skill {
  mu: number;
  sigma: number;
}

export const NEW_SKILL: Skill = { mu: 1500, sigma: 200 };

/** On the ladder a newcomer is level with the first rival, and so is offered that one. */
export const firstRatingIn = (pool: RatingPool): number => (pool === 'solo' ? LADDER[0].rating : NEW_SKILL.mu);

// With this beta, a lead of 400 points means odds of ten to one. Tau keeps old hands' ratings moving.
const MODEL = { beta: 400 / Math.LN10 / Math.SQRT2, tau: 8 };

export const isProvisional = ({ sigma }: Skill): boolean => sigma > 150;

/** Both skills after a game in which the first player scored 1, a half or 0. */
export function skillsAfter(first: Skill, second: Skill, score: number): [Skill, Skill] {
  const [[newFirst], [newSecond]] = rate([[first], [second]], { ...MODEL, score: [score, 1 - score] });
  return [newFirst, newSecond];
}

/** A skill that has gone only a share of the way from `before` to `after`. */
export function partWay(before: Skill, after: Skill, share: number): Skill {
  return {
    mu: before.mu + share * (after.mu - before.mu),
    sigma: before.sigma + share * (after.sigma - before.sigma),
  };
}
