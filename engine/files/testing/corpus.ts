import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { RESULT_REASONS, type CardId, type Ruleset } from '../..';
import { framesOf, type GameRecord, readGameFile } from '..';

export const CORPUS = 'engine/files/fixtures';

export function corpus() {
  return readdirSync(CORPUS).map((name) => ({ name, reading: readGameFile(readFileSync(join(CORPUS, name))) }));
}

/** What the corpus must show of each card: being played or sprung, each of its abilities being used, and a trigger firing. */
function everyFeat({ cards }: Ruleset): Map<string, CardId> {
  const feats = cards.flatMap(({ id, type, traits }) => {
    if (type === 'snare') return [[`${id} sprung`, id] as const];
    const own =
      type === 'enchantment'
        ? []
        : [...traits.activated.map((_, i) => `used ${i}`), ...traits.triggers.map(() => 'triggered')];
    return ['played', ...own].map((feat) => [`${id} ${feat}`, id] as const);
  });
  return new Map(feats);
}

export function featsIn(game: GameRecord): string[] {
  return framesOf(game)
    .flatMap(({ events }) => events)
    .flatMap((event) => {
      if (event.type === 'used') return `${event.card} used ${event.ability}`;
      return event.type === 'played' || event.type === 'triggered' || event.type === 'sprung'
        ? `${event.card} ${event.type}`
        : [];
    });
}

export function missingFeats(ruleset: Ruleset, games: GameRecord[]): Map<string, CardId> {
  const shown = new Set(games.filter(({ setup }) => setup.rulesVersion === ruleset.version).flatMap(featsIn));
  return new Map([...everyFeat(ruleset)].filter(([feat]) => !shown.has(feat)));
}

export function missingEndings(games: GameRecord[]) {
  return RESULT_REASONS.filter((reason) => !games.some(({ result }) => result.reason === reason));
}
