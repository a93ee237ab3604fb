import { Counter, Gauge, type Registry } from 'prom-client';
import type { GameCache } from './cache';

export function measureGames(games: GameCache, registry: Registry): void {
  const registers = [registry];
  const moves = new Counter({ name: 'sorcery_moves_total', help: 'Moves committed by this server', registers });
  const ended = new Counter({
    name: 'sorcery_games_ended_total',
    help: 'Games ended by this server',
    labelNames: ['reason'],
    registers,
  });
  const cached: Gauge = new Gauge({
    name: 'sorcery_cached_games',
    help: 'Games held in memory',
    registers,
    collect: () => cached.set(games.size),
  });
  games.onMove(({ head: { state } }) => {
    moves.inc();
    if (state.result) ended.inc({ reason: state.result.reason });
  });
}
