import { Download } from 'lucide-react';
import type { ReactNode } from 'react';
import { sharedDeckPath } from '@/app/_kit/card/deck-path';
import { buttonClass } from '@/app/_kit/ui/button';
import { CopyButton } from '@/app/_kit/ui/copy-button';
import { Dialog } from '@/app/_kit/ui/dialog';
import { Field, Input, Textarea } from '@/app/_kit/ui/field';
import type { CardId } from '@/engine';
import { deckCode } from '@/engine/collection';
import { writeDeck } from '@/engine/decks';

interface Shared {
  name: string;
  cards: readonly CardId[];
}

function Forms({ name, cards }: Shared): ReactNode {
  const text = writeDeck(cards, name);
  const lines = [
    ['Link', location.origin + sharedDeckPath(cards, name)],
    ['Code', deckCode(cards)],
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
      <Field label="Text" hint="The terminal game reads this as a deck file.">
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

export function ShareDialog({ trigger, ...deck }: Shared & { trigger: ReactNode }): ReactNode {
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
