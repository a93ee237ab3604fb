import type { ReactNode } from 'react';
import { Button } from '../ui/button';
import { Notice } from '../ui/states';
import { toastError } from '../ui/toast';
import type { Autosave, Saved, SaveState } from './draft';

interface SaveTroubleProps<Contents extends object> {
  of: 'deck' | 'card';
  draft: Autosave<Contents>;
  state: SaveState;
  /** Asks the server what it holds now. */
  load: () => Promise<Saved<Contents>>;
  onSaveAsNew: () => void;
  busy?: boolean;
}

/** Says why a draft is not being saved, and offers the ways out. */
export function SaveTrouble<Contents extends object>(props: SaveTroubleProps<Contents>): ReactNode {
  const { of, draft, state, load, onSaveAsNew, busy } = props;
  const { status, problem } = state;
  if (status === 'saved' || status === 'saving') return null;

  function settle(keep: 'stored' | 'mine'): void {
    load().then((saved) => draft.settle(saved, keep), toastError);
  }

  return (
    <div className="sticky top-16 z-30 mb-4 rounded-lg bg-night">
      <Notice tone="danger" className="flex flex-wrap items-center gap-2">
        <span className="grow">
          {problem}{' '}
          {status === 'offline'
            ? 'This browser keeps your changes, and saves them as soon as it can.'
            : 'Your changes here are not saved.'}
        </span>
        {status === 'conflict' && (
          <>
            <Button size="sm" onClick={() => settle('stored')}>
              Load the other version
            </Button>
            <Button size="sm" onClick={() => settle('mine')}>
              Overwrite it
            </Button>
          </>
        )}
        {status !== 'offline' && (
          <Button size="sm" busy={busy} onClick={onSaveAsNew}>
            Save mine as a new {of}
          </Button>
        )}
      </Notice>
    </div>
  );
}
