import { Download } from 'lucide-react';
import type { ReactNode } from 'react';
import { sharedDeckPath, type SharedList } from '@/app/_kit/card/deck-path';
import { buttonClass } from '@/app/_kit/ui/button';
import { CopyButton } from '@/app/_kit/ui/copy-button';
import { Dialog } from '@/app/_kit/ui/dialog';
import { Field, Input, Textarea } from '@/app/_kit/ui/field';
import { deckCode } from '@/engine/collection';
import { writeDeck } from '@/engine/decks';

function Forms({ name, cards, sorcerer }: SharedList): ReactNode {
  const text = writeDeck(cards, name, sorcerer);
  const lines = [
    ['Link', location.origin + sharedDeckPath({ name, cards, sorcerer })],
    ['Code', deckCode(cards, sorcerer)],
  ] as const;
  return (
    <div className="grid grid-cols-1 gap-4">
      {lines.map(([label, value]) => (
        <div key={label} className="flex items-end gap-2">
          <Field label={label} className="grow">
            <Input readOnly value={value} onFocus={(event) => event.target.select()} />
          </Field>
          <CopyButton text={value} aria-label={`Copy the ${label.toLowerCase()}`} />
        </div>
      ))}
      <Field label="Text" hint="The sorcery command reads this as a deck file.">
        <Textarea readOnly rows={6} value={text} className="font-mono" />
      </Field>
      <div className="flex justify-end gap-2">
        <CopyButton text={text}>Copy the text</CopyButton>
        <a
          href={`data:text/plain;charset=utf-8,${encodeURIComponent(text)}`}
          download={`${name}.deck`}
          className={buttonClass()}
        >
          <Download aria-hidden /> Download
        </a>
      </div>
    </div>
  );
}

export function ShareDialog({ trigger, ...deck }: SharedList & { trigger: ReactNode }): ReactNode {
  return (
    <Dialog
      trigger={trigger}
      title="Share this deck"
      description="Anyone can open the link, with or without an account."
      size="md"
    >
      <Forms {...deck} />
    </Dialog>
  );
}
