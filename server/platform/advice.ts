import type { Log } from './log';

const REPEAT_MS = 3_600_000;

/** Warns the host of a lasting fault in the set-up: once an hour, however often it shows. */
export class Advice {
  readonly #given = new Map<string, number>();

  constructor(private readonly log: Log) {}

  /** `fault` is one of a few fixed names, never a caller's text. */
  give(fault: string, message: string, facts: object = {}): void {
    if (Date.now() - (this.#given.get(fault) ?? -Infinity) < REPEAT_MS) return;
    this.#given.set(fault, Date.now());
    this.log.warn(facts, message);
  }
}
