import type { Stored } from '../storage/stored';

const PAUSE_MS = 400;
export const RETRY_MS = 3000;

/** `conflict` waits for the player to choose a version; `refused` waits for another edit. */
export interface SaveState {
  status: 'saved' | 'saving' | 'offline' | 'conflict' | 'refused';
  problem?: string;
}

export interface SaveFailure {
  failure: 'offline' | 'conflict' | 'refused';
  problem: string;
}

export type SaveResult = { version: number } | SaveFailure;

/** What the server holds. */
export interface Saved<Contents> {
  contents: Contents;
  version: number;
}

/** What the browser keeps until the server has it, with the version that it was made from. */
export type Edits<Contents> = Contents & { version: number; unanswered?: Contents };

/**
 * A deck or a card being edited, which saves itself: one save at a time, each naming the version that it replaces. Until
 * then its edits are `kept`, and the next draft of the same thing takes them up.
 */
export class Autosave<Contents extends object> {
  #contents: Contents;
  #state: Contents & SaveState;
  #version: number;
  #edited: boolean;
  #sending: Promise<SaveResult> | undefined;
  /** A save with no answer may have been made. It goes again, unchanged, before any newer one. */
  #unanswered: Contents | undefined;
  #timer: ReturnType<typeof setTimeout> | undefined;
  readonly #listeners = new Set<() => void>();

  constructor(
    saved: Saved<Contents>,
    private readonly save: (contents: Contents, version: number) => Promise<SaveResult>,
    private readonly kept: Stored<Edits<Contents>>,
  ) {
    const edits = kept.get();
    const start: Edits<Contents> = edits ?? { ...saved.contents, version: saved.version };
    const { version, unanswered, ...contents } = start;
    // TypeScript cannot see that `Edits` less its own two fields is `Contents`.
    this.#contents = contents as Contents;
    this.#state = { ...this.#contents, status: edits ? 'saving' : 'saved' };
    this.#version = version;
    this.#edited = edits !== undefined;
    this.#unanswered = unanswered;
  }

  readonly state = (): Contents & SaveState => this.#state;

  readonly subscribe = (listener: () => void): (() => void) => {
    this.#listeners.add(listener);
    return () => this.#listeners.delete(listener);
  };

  edit(change: Partial<Contents>): void {
    const { status, problem } = this.#state;
    this.#contents = { ...this.#contents, ...change };
    this.#edited = true;
    this.#set({ status: status === 'conflict' || status === 'offline' ? status : 'saving', problem });
    this.#sendIn(PAUSE_MS);
  }

  /** Takes up a version that was saved elsewhere, unless there are edits here. */
  follow({ contents, version }: Saved<Contents>): void {
    if (this.#state.status !== 'saved' || version <= this.#version) return;
    this.#contents = contents;
    this.#version = version;
    this.#show({ status: 'saved' });
  }

  /** Settles a conflict by taking what the server holds, or by saving this over it. */
  settle({ contents, version }: Saved<Contents>, keep: 'stored' | 'mine'): void {
    if (keep === 'stored') this.#contents = contents;
    this.#version = version;
    this.#edited = keep === 'mine';
    this.#set({ status: keep === 'mine' ? 'saving' : 'saved' });
    void this.flush();
  }

  /** Forgets the edits. It waits for a save under way, which could otherwise arrive after a deletion. */
  async abandon(): Promise<void> {
    this.#edited = false;
    await this.#sending;
    this.#unanswered = undefined;
    this.#set({ status: 'saved' });
  }

  async flush(): Promise<void> {
    if (this.#sending || this.#state.status === 'conflict' || !(this.#edited || this.#unanswered)) return;
    if (!this.#unanswered) this.#edited = false;
    this.#unanswered ??= this.#contents;
    this.#keep(this.#state);
    this.#sending = this.save(this.#unanswered, this.#version);
    const result = await this.#sending;
    this.#sending = undefined;

    if ('version' in result) {
      this.#unanswered = undefined;
      this.#version = result.version;
      this.#set({ status: this.#edited ? 'saving' : 'saved' });
      return this.flush();
    }
    if (result.failure !== 'offline') this.#unanswered = undefined;
    this.#set({ status: result.failure, problem: result.problem });
    this.#sendIn(RETRY_MS);
  }

  #sendIn(ms: number): void {
    clearTimeout(this.#timer);
    this.#timer = setTimeout(() => void this.flush(), ms);
  }

  #set(state: SaveState): void {
    this.#keep(state);
    this.#show(state);
  }

  #keep({ status }: SaveState): void {
    const edits = { ...this.#contents, version: this.#version, unanswered: this.#unanswered };
    this.kept.set(status === 'saved' ? undefined : edits);
  }

  #show(state: SaveState): void {
    this.#state = { ...this.#contents, ...state };
    for (const listener of this.#listeners) listener();
  }
}

/** A draft goes on trying after its editor has closed, so the next editor must not start a rival. */
export class Drafts<Contents extends object> extends Map<string, Autosave<Contents>> {
  open(id: string, create: () => Autosave<Contents>): Autosave<Contents> {
    const earlier = this.get(id);
    const draft = earlier && earlier.state().status !== 'saved' ? earlier : create();
    this.set(id, draft);
    return draft;
  }
}
