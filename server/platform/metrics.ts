import { Counter, Gauge, Histogram, Registry } from 'prom-client';

export class Metrics {
  readonly registry = new Registry();
  readonly #registers = [this.registry];

  readonly moves = new Counter({
    name: 'sorcery_moves_total',
    help: 'Moves committed by this server',
    registers: this.#registers,
  });
  readonly gamesEnded = new Counter({
    name: 'sorcery_games_ended_total',
    help: 'Games ended by this server',
    labelNames: ['reason'],
    registers: this.#registers,
  });
  readonly cachedGames = new Gauge({
    name: 'sorcery_cached_games',
    help: 'Games held in memory',
    registers: this.#registers,
  });
  readonly sockets = new Gauge({ name: 'sorcery_sockets', help: 'Open WebSockets', registers: this.#registers });
  readonly calls = new Histogram({
    name: 'sorcery_call_seconds',
    help: 'Time taken by procedures',
    labelNames: ['path', 'code'],
    buckets: [0.005, 0.025, 0.1, 0.5, 2.5],
    registers: this.#registers,
  });
}
