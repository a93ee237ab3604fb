'use client';

import clsx from 'clsx';
import { FileUp, Hammer } from 'lucide-react';
import { useRouter } from 'next/navigation';
import type { ChangeEvent, ReactNode } from 'react';
import { v4 as uuid } from 'uuid';
import { useViewer } from '@/app/_kit/api/viewer';
import { Button, buttonClass, ButtonLink } from '@/app/_kit/ui/button';
import { Dialog } from '@/app/_kit/ui/dialog';
import { Field, Select } from '@/app/_kit/ui/field';
import { Form } from '@/app/_kit/ui/form';
import { toast, toastError } from '@/app/_kit/ui/toast';
import { CURRENT_RULESET } from '@/engine';
import { MADE_LIMITS } from '@/engine/made';
import { counted } from '@/engine/text';
import { sendKeptCards } from '../_parts/card-drafts';
import { keepNewCard, keptSets } from '../_parts/kept-cards';
import { withNewId } from '../_parts/new-id';

const BY_NAME = CURRENT_RULESET.cards.toSorted((a, b) => a.name.localeCompare(b.name, 'en'));

async function importFile(file: File, signedIn: boolean): Promise<void> {
  // Only an import needs the reader. One byte too many is enough to have a huge file refused.
  const { readCardFile } = await import('@/engine/made/read');
  const reading = readCardFile(new Uint8Array(await file.slice(0, MADE_LIMITS.fileBytes + 1).arrayBuffer()));
  if (!reading.ok) throw new Error(`Cannot import ${file.name}. ${reading.message}`);
  const cards = reading.cards.map(withNewId);
  const { name } = reading;
  const kept = cards.toReversed().map((card) => keepNewCard({ card }));
  if (name) {
    const id = uuid();
    keptSets.item(id).set({ id, name, cardIds: cards.map((card) => card.id) });
  }
  const later = name && !signedIn ? ` The set ${name} is made when you sign up.` : '';
  toast(`Imported ${counted(cards.length, 'card')}.${later}`, 'good');
  if (signedIn) await sendKeptCards();
  else if (kept.includes(false)) toast('This browser will not keep these cards once the page closes.', 'danger');
}

/** The three ways to begin. */
export function NewCard(): ReactNode {
  const router = useRouter();
  const signedIn = useViewer() !== null;
  function onFile({ target }: ChangeEvent<HTMLInputElement>): void {
    const [file] = target.files ?? [];
    if (file) importFile(file, signedIn).catch(toastError);
    // Otherwise choosing the same file again, after mending it, would do nothing.
    target.value = '';
  }
  return (
    <>
      <ButtonLink href="/workshop/edit" variant="primary">
        <Hammer aria-hidden /> New card
      </ButtonLink>
      <Dialog title="Begin from a card" trigger={<Button>Begin from a card</Button>}>
        <Form action="Open it" onSubmit={async (field) => router.push(`/workshop/edit?from=${field('card')}`)}>
          <Field label="Card" hint="You can also remix any card in the gallery.">
            <Select name="card">
              {BY_NAME.map(({ id, name }) => (
                <option key={id} value={id}>
                  {name}
                </option>
              ))}
            </Select>
          </Field>
        </Form>
      </Dialog>
      <label
        className={clsx(
          buttonClass(),
          'cursor-pointer outline-offset-2 outline-gold-bright has-focus-visible:outline-2',
        )}
      >
        <FileUp aria-hidden /> Import
        <input type="file" accept=".json,application/json" className="sr-only" onChange={onFile} />
      </label>
    </>
  );
}
