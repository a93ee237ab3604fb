import type { Update } from '@/server/features/games';
import type { GameReport } from '@/server/features/players';

/** The game with one more move. A move that is already known changes nothing; null means that one was missed. */
export function withUpdate(game: GameReport, update: Update): GameReport | null {
  if (update.seq <= game.seq) return game;
  return update.seq === game.seq + 1 ? { ...game, ...update, log: [...game.log, update.events] } : null;
}

/** A report can be overtaken by moves while it travels. */
export function withReport(game: GameReport, report: GameReport): GameReport {
  if (report.seq === game.seq) return { ...game, players: report.players };
  return report.seq > game.seq ? report : game;
}
