import type { GameReport, GameProgress } from '@/server/modules/game';

/** The game, brought up to date. News comes by socket and by polling, so it may overlap, or be overtaken on its way. */
export function withProgress(game: GameReport, progress: GameProgress): GameReport {
  if (progress.seq <= game.seq) return game;
  return { ...game, ...progress, log: [...game.log, ...progress.log.filter(({ seq }) => seq > game.seq)] };
}
