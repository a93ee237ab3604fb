import { useEffect, useState, useSyncExternalStore } from 'react';
import type { Autosave, SaveState } from './draft';

/** Follows the draft that `open` gives, and sends its edits as the editor opens and closes. */
export function useDraft<Contents extends object>(
  open: () => Autosave<Contents>,
): [Contents & SaveState, Autosave<Contents>] {
  const [draft] = useState(open);

  useEffect(() => {
    const warn = (event: Event): void => {
      if (draft.state().status !== 'saved') event.preventDefault();
      void draft.flush();
    };
    addEventListener('beforeunload', warn);
    void draft.flush();
    return () => {
      removeEventListener('beforeunload', warn);
      void draft.flush();
    };
  }, [draft]);

  return [useSyncExternalStore(draft.subscribe, draft.state, draft.state), draft];
}
