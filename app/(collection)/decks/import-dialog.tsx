import { FileUp } from 'lucide-react';
import { type ReactNode, useDeferredValue, useMemo, useRef, useState } from 'react';
import { Button } from '@/app/_kit/ui/button';
import { Dialog } from '@/app/_kit/ui/dialog';
import { Field, Input, Textarea } from '@/app/_kit/ui/field';
import { Notice } from '@/app/_kit/ui/states';
import { toast } from '@/app/_kit/ui/toast';
import { LONGEST_DECK_NAME, readDeckOrCode } from '@/engine/collection';
import { type DeckProblem, describeProblem, MAX_DECK_BYTES } from '@/engine/decks';
import { counted, decodeText } from '@/engine/text';
import { unreadLines } from './_parts/kept-work';
import { useNewDeck } from './_parts/use-new-deck';

const MOST_PROBLEMS_SHOWN = 8;

interface RemarksProps {
  tone: 'danger' | 'info';
  title: string;
  remarks: DeckProblem[];
}

function Remarks({ tone, title, remarks }: RemarksProps): ReactNode {
  if (remarks.length === 0) return null;
  const more = remarks.length - MOST_PROBLEMS_SHOWN;
  const lines = [
    ...remarks.slice(0, MOST_PROBLEMS_SHOWN).map(describeProblem),
    ...(more > 0 ? [`And ${more} more.`] : []),
  ];
  return (
    <Notice tone={tone}>
      <p className="font-semibold">{title}</p>
      <ul className="mt-1 grid gap-1 wrap-anywhere">
        {lines.map((line, index) => (
          <li key={index}>{line}</li>
        ))}
      </ul>
    </Notice>
  );
}

function ImportForm(): ReactNode {
  const [text, setText] = useState('');
  const [typedName, setTypedName] = useState('');
  const [fileName, setFileName] = useState('');
  const [opening, setOpening] = useState(false);
  const picker = useRef<HTMLInputElement>(null);
  const settled = useDeferredValue(text);
  const { cards, sorcerer, unread, leftOut, title } = useMemo(() => readDeckOrCode(settled), [settled]);
  const create = useNewDeck((id) => unread.length > 0 && unreadLines(id).set(unread));
  const foundNothing = settled.trim() !== '' && cards.length + unread.length + leftOut.length === 0;
  const defaultName = title ?? (fileName || 'Imported deck');

  async function load(file: File | undefined): Promise<void> {
    if (!file) return;
    if (file.size > MAX_DECK_BYTES) return toast(`A deck file may take at most ${MAX_DECK_BYTES / 1024} KB.`, 'danger');
    setOpening(true);
    try {
      setText(decodeText(new Uint8Array(await file.arrayBuffer())));
      setFileName(file.name.replace(/\.\w+$/, '').trim());
    } catch {
      toast('That file could not be read. Try again, or paste its text.', 'danger');
    }
    setOpening(false);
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
        create.send({ name: typedName.trim() || defaultName, cards, sorcerer });
      }}
    >
      <Field label="List, code or link" hint="Paste it here, or drop a file.">
        <Textarea
          rows={8}
          value={text}
          spellCheck={false}
          placeholder={'2 Air Elemental\nBanish x2\nStandstill'}
          onChange={(event) => setText(event.target.value)}
          translate="no"
          className="font-mono"
        />
      </Field>
      <Remarks tone="danger" title="Could not be read" remarks={unread} />
      <Remarks tone="info" title="Not part of the deck" remarks={leftOut} />
      {foundNothing && <Notice>There are no cards here yet. Write one on each line, such as “2 Banish”.</Notice>}
      <Field label="Name">
        <Input
          value={typedName}
          placeholder={defaultName}
          maxLength={LONGEST_DECK_NAME}
          onChange={(event) => setTypedName(event.target.value)}
        />
      </Field>
      <div className="flex flex-wrap justify-between gap-2">
        <input
          ref={picker}
          type="file"
          hidden
          onChange={({ target }) => {
            void load(target.files?.[0]);
            // Otherwise choosing the same file again, after mending it, would do nothing.
            target.value = '';
          }}
        />
        <Button busy={opening} onClick={() => picker.current?.click()}>
          <span>Choose a file</span>
        </Button>
        <Button type="submit" variant="primary" disabled={cards.length === 0 || text !== settled} busy={create.busy}>
          {/* One text, alone in its element: React can then replace it after a browser has translated it. */}
          <span>{`Import ${counted(cards.length, 'card')}`}</span>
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
