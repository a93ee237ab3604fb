import type { Stored } from '@/app/_components/ui/stored';
import type { CardId } from '@/engine';
import type { UnsavedEdits } from '../_parts/kept-work';

const PAUSE_MS = 400;
const RETRY_MS = 3000;

export interface Contents {
  name: string;
  cards: CardId[];
}

/** `conflict` waits for the player to choose a version; `refused` waits for another edit. */
export interface DraftState extends Contents {
  status: 'saved' | 'saving' | 'offline' | 'conflict' | 'refused';
  problem?: string;
}

export type SaveResult = { version: number } | { failure: 'offline' | 'conflict' | 'refused'; problem: string };

/**
 * A deck being edited, which saves itself: one save at a time, each naming the version that it replaces. Until then its
 * edits are `kept`, and the next draft of the deck takes them up.
 */
export class Draft {
  #state: DraftState;
  #version: number;
  #edited = false;
  #sending = false;
  /** A save with no answer may have been made. It goes again, unchanged, before any newer one. */
  #unanswered: Contents | undefined;
  #timer: ReturnType<typeof setTimeout> | undefined;
  readonly #listeners = new Set<() => void>();

  constructor(
    deck: Contents & { version: number },
    private readonly save: (contents: Contents, version: number) => Promise<SaveResult>,
    private readonly kept: Stored<UnsavedEdits>,
  ) {
    const edits = kept.get();
    const { name, cards, version } = edits ?? deck;
    this.#state = { name, cards, status: edits ? 'saving' : 'saved' };
    this.#version = version;
    this.#edited = edits !== undefined;
    this.#unanswered = edits?.unanswered;
  }

  readonly state = (): DraftState => this.#state;

  readonly subscribe = (listener: () => void): (() => void) => {
    this.#listeners.add(listener);
    return () => this.#listeners.delete(listener);
  };

  edit(change: Partial<Contents>): void {
    const { status } = this.#state;
    this.#edited = true;
    this.#set({ ...change, status: status === 'conflict' || status === 'offline' ? status : 'saving' });
    this.#sendIn(PAUSE_MS);
  }

  /** Settles a conflict by taking the stored deck, or by saving this one over it. */
  settle({ name, cards, version }: Contents & { version: number }, keep: 'stored' | 'mine'): void {
    this.#version = version;
    this.#edited = keep === 'mine';
    this.#set(keep === 'mine' ? { status: 'saving' } : { name, cards, status: 'saved' });
    void this.flush();
  }

  /** For when the edits have been saved as another deck. */
  abandon(): void {
    this.#edited = false;
    this.#set({ status: 'saved' });
  }

  async flush(): Promise<void> {
    if (this.#sending || this.#state.status === 'conflict' || !(this.#edited || this.#unanswered)) return;
    if (!this.#unanswered) this.#edited = false;
    this.#unanswered ??= { name: this.#state.name, cards: this.#state.cards };
    this.#sending = true;
    this.#keep();
    const result = await this.save(this.#unanswered, this.#version);
    this.#sending = false;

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

  #set(change: Partial<DraftState>): void {
    this.#state = { ...this.#state, ...change };
    this.#keep();
    for (const listener of this.#listeners) listener();
  }

  #keep(): void {
    const { name, cards, status } = this.#state;
    const edits = { name, cards, version: this.#version, unanswered: this.#unanswered };
    this.kept.set(status === 'saved' ? undefined : edits);
  }
}
