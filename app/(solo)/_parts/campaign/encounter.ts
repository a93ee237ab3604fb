import { type Encounter, findEncounter } from '@/engine/solo';
import type { GameReport } from '@/server/modules/game';

/** Undefined for any other game, and for a spectator. */
export function encounterOf({ terms }: GameReport): Encounter | undefined {
  return terms.source === 'campaign' ? findEncounter(terms.sourceId) : undefined;
}
