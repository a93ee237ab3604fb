import { type Remote, wrap } from 'comlink';

export interface WorkerClient<Api> {
  /** Rejects if the worker's code cannot be loaded, of which Comlink alone would never hear. */
  call<T>(ask: (api: Remote<Api>) => Promise<T>): Promise<T>;
  stop(): void;
}

/** Talks to a Web Worker that has passed `Api` to Comlink's `expose`. */
export function connect<Api>(worker: Worker, failure: string): WorkerClient<Api> {
  const api = wrap<Api>(worker);
  const failed = new Promise<Error>((resolve) => {
    worker.onerror = (event) => {
      // Or else the browser reports it to the page as uncaught.
      event.preventDefault();
      resolve(new Error(failure));
    };
  });
  return {
    call: (ask) => Promise.race([ask(api), failed.then((error) => Promise.reject(error))]),
    stop: () => worker.terminate(),
  };
}
