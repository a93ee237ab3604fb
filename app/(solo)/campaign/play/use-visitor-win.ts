import { useState } from 'react';
import type { LocalLog } from '@/app/_kit/session/local-log';
import { type Encounter, type Feat, featsOf, HERO } from '@/engine/solo';
import type { KeptGame } from '../../_parts/campaign/visitor-game';
import { visitorWins } from '../../_parts/campaign/visitor-wins';

interface VisitorWin {
  /** What the result screen shows. */
  spoilsOf: (log: LocalLog) => { firsts: Feat[]; goalMet: boolean };
  /** Keeps the game for the account to come, if it is a win and better than the one kept. */
  keep: (log: LocalLog) => void;
}

export function useVisitorWin(encounter: Encounter, { rulesVersion, starter, seed, over }: KeptGame): VisitorWin {
  const best = visitorWins.item(encounter.id);
  const [earlier] = useState(best.get);

  function spoilsOf({ state, moves }: LocalLog): ReturnType<VisitorWin['spoilsOf']> {
    const feats = state.result ? featsOf(encounter, { state, events: moves.flatMap(({ events }) => events) }) : [];
    const firsts = feats.filter((feat) => (feat === 'win' ? !earlier : !earlier?.goalMet));
    return { firsts, goalMet: feats.includes('goal') || Boolean(earlier?.goalMet) };
  }

  function keep(log: LocalLog): void {
    const { firsts, goalMet } = spoilsOf(log);
    // A game that was over when the table opened has been kept, and perhaps handed over since.
    if (over || firsts.length === 0) return;
    const commands = log.history.filter(({ author }) => author === HERO).map(({ command }) => command);
    best.set({ encounter: encounter.id, rulesVersion, starter, seed, commands, goalMet });
  }

  return { spoilsOf, keep };
}
