/** Listeners by subject, such as a game's id. A subject that nobody listens to takes no memory. */
export class Listeners<Value> {
  readonly #bySubject = new Map<string, Set<(value: Value) => void>>();

  /** Returns the function that removes the listener. */
  add(subject: string, listener: (value: Value) => void): () => void {
    const listeners = this.#bySubject.get(subject) ?? new Set();
    this.#bySubject.set(subject, listeners.add(listener));
    return () => {
      if (listeners.delete(listener) && listeners.size === 0) this.#bySubject.delete(subject);
    };
  }

  call(subject: string, value: Value): void {
    for (const listener of this.#bySubject.get(subject) ?? []) listener(value);
  }

  subjects(): string[] {
    return [...this.#bySubject.keys()];
  }
}
