import { describeEvent, type GameEvent, type Result, type Ruleset } from '@/engine';
import type { Screen } from '../io/screen';

export type Names = readonly [string, string];

/** A line for each event, in the words of the web log. */
export function narrate(events: GameEvent[], names: Names, ruleset: Ruleset, { paint }: Screen): string[] {
  return events.flatMap((event) => {
    const line = describeEvent(event, names, ruleset);
    if (line === null) return [];
    return event.type === 'turn-started' ? paint('strong', line) : line;
  });
}

/** The last line of a game, as scripts for the original expect it. */
export function verdict({ winner }: Result, names: Names): string {
  return winner === null ? 'Draw' : `${names[winner]} wins`;
}
