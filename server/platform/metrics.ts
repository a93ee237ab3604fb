import { Gauge, Histogram, Registry } from 'prom-client';

/** The server's Prometheus metrics. A feature adds its own to `registry`. */
export class Metrics {
  readonly registry = new Registry();
  readonly #registers = [this.registry];

  readonly sockets = new Gauge({ name: 'sorcery_sockets', help: 'Open WebSockets', registers: this.#registers });
  readonly calls = new Histogram({
    name: 'sorcery_call_seconds',
    help: 'Time taken by procedures',
    labelNames: ['path', 'code'],
    buckets: [0.005, 0.025, 0.1, 0.5, 2.5],
    registers: this.#registers,
  });
}
