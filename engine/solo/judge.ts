import { planTurn } from '../bot/plan';
import { apply } from '../rules/apply';
import { startGame } from '../rules/setup';
import { viewFor } from '../views/visibility';
import { type Encounter, type Feat, featsOf } from './campaign';
import { HERO } from './goals';
import { dealForVisitor, type VisitorGame } from './visitor';

/** Plays a visitor's commands against the real opponent. A line that is illegal or unfinished achieves nothing. */
export function judgeVisitorGame(encounter: Encounter, game: VisitorGame): Feat[] {
  const opening = startGame(dealForVisitor(encounter, game));
  const [events, unplayed] = [opening.events, [...game.commands]];
  let { state } = opening;
  while (!state.result) {
    const plan =
      state.active === HERO
        ? unplayed.splice(0, 1)
        : planTurn(viewFor(state, state.active), { level: encounter.level }, game.seed);
    if (plan.length === 0) return [];
    for (const command of plan) {
      const outcome = apply(state, command);
      if (!outcome.ok) return [];
      state = outcome.state;
      events.push(...outcome.events);
    }
  }
  return featsOf(encounter, { state, events });
}
