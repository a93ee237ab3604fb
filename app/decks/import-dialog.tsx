import { FileUp } from 'lucide-react';
import { type ReactNode, useDeferredValue, useMemo, useRef, useState } from 'react';
import { LONGEST_DECK_NAME, readDeckOrCode } from '@/engine/collection';
import { describeProblem, MAX_DECK_BYTES } from '@/engine/decks';
import { counted, decodeText } from '@/engine/text';
import { Button } from '../_components/ui/button';
import { Dialog } from '../_components/ui/dialog';
import { Field, Input, Textarea } from '../_components/ui/field';
import { Notice } from '../_components/ui/states';
import { toast } from '../_components/ui/toast';
import { useNewDeck } from './_parts/use-new-deck';

const MOST_PROBLEMS_SHOWN = 8;

function Problems({ problems }: Pick<ReturnType<typeof readDeckOrCode>, 'problems'>): ReactNode {
  const more = problems.length - MOST_PROBLEMS_SHOWN;
  return (
    <Notice tone="danger">
      <ul className="wrap-anywhere">
        {problems.slice(0, MOST_PROBLEMS_SHOWN).map((problem, index) => (
          <li key={index}>{describeProblem(problem)}</li>
        ))}
        {more > 0 && <li>And {more} more.</li>}
      </ul>
    </Notice>
  );
}

function ImportForm(): ReactNode {
  const [text, setText] = useState('');
  const [typedName, setTypedName] = useState('');
  const [fileName, setFileName] = useState('');
  const picker = useRef<HTMLInputElement>(null);
  const create = useNewDeck();
  const settled = useDeferredValue(text);
  const { cards, problems, title } = useMemo(() => readDeckOrCode(settled), [settled]);
  const defaultName = title ?? (fileName || 'Imported deck');

  async function load(file: File | undefined): Promise<void> {
    if (!file) return;
    if (file.size > MAX_DECK_BYTES) return toast(`A deck file may take at most ${MAX_DECK_BYTES / 1024} KB.`, 'danger');
    try {
      setText(decodeText(new Uint8Array(await file.arrayBuffer())));
      setFileName(file.name.replace(/\.\w+$/, '').trim());
    } catch {
      toast('That file could not be read.', 'danger');
    }
  }

  return (
    <form
      className="grid grid-cols-1 gap-4"
      onDragOver={(event) => event.preventDefault()}
      onDrop={(event) => {
        if (event.dataTransfer.files.length > 0) event.preventDefault();
        void load(event.dataTransfer.files[0]);
      }}
      onSubmit={(event) => {
        event.preventDefault();
        create.send({ name: typedName.trim() || defaultName, cards });
      }}
    >
      <Field label="List, code or link" hint="Paste it here, or drop a file.">
        <Textarea
          rows={8}
          value={text}
          spellCheck={false}
          placeholder={'2 Air Elemental\nBanish x2\nStandstill'}
          onChange={(event) => setText(event.target.value)}
          className="font-mono"
        />
      </Field>
      {problems.length > 0 && <Problems problems={problems} />}
      <Field label="Name">
        <Input
          value={typedName}
          placeholder={defaultName}
          maxLength={LONGEST_DECK_NAME}
          onChange={(event) => setTypedName(event.target.value)}
        />
      </Field>
      <div className="flex flex-wrap justify-between gap-2">
        <input ref={picker} type="file" hidden onChange={(event) => void load(event.target.files?.[0])} />
        <Button onClick={() => picker.current?.click()}>Choose a file</Button>
        <Button type="submit" variant="primary" disabled={cards.length === 0 || text !== settled} busy={create.busy}>
          Import {counted(cards.length, 'card')}
        </Button>
      </div>
    </form>
  );
}

export function ImportDialog(): ReactNode {
  const trigger = (
    <Button>
      <FileUp aria-hidden /> Import
    </Button>
  );
  return (
    <Dialog trigger={trigger} title="Import a deck" size="md">
      <ImportForm />
    </Dialog>
  );
}
