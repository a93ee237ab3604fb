import { X } from 'lucide-react';
import { type ReactNode, useMemo, useState } from 'react';
import { useStored } from '@/app/_kit/storage/stored';
import { Button } from '@/app/_kit/ui/button';
import { Field, Input } from '@/app/_kit/ui/field';
import { type CardId, CURRENT_RULESET, type School } from '@/engine';
import { readDeckOrCode } from '@/engine/collection';
import { counted } from '@/engine/text';
import { type UnreadLine, unreadLines } from '../_parts/kept-work';

const MOST_SHOWN = 6;
/** A line's first words. An `x` alone belongs to the count. */
const NAME = /\p{L}{2}(?:[\p{L} '’-]*\p{L}{2}|\p{L})?/u;

/** The cards of a line, if all of it can be read. */
function cardsIn(text: string): CardId[] {
  const { cards, unread } = readDeckOrCode(text);
  return unread.length === 0 ? cards : [];
}

interface LineProps {
  unread: UnreadLine;
  /** With no cards, the line is discarded. */
  onMend: (cards: CardId[], sorcerer?: School | null) => void;
  onChange: (unread: UnreadLine) => void;
}

function Line({ unread, onMend, onChange }: LineProps): ReactNode {
  const { line, message, suggestion, text: written = '' } = unread;
  const [text, setText] = useState(written);
  const nearest = suggestion && CURRENT_RULESET.card(suggestion).name;
  const suggested = nearest ? cardsIn(written.replace(NAME, nearest)) : [];

  function readAgain(): void {
    const { cards, sorcerer, unread: faults } = readDeckOrCode(text);
    if (faults.length === 0 && (cards.length > 0 || sorcerer)) onMend(cards, sorcerer);
    else onChange({ message: 'Write a card, such as “2 Banish”.', ...faults[0], line, text });
  }

  return (
    <form
      className="flex flex-col items-start gap-2"
      onSubmit={(event) => {
        event.preventDefault();
        readAgain();
      }}
    >
      <Field label={`Line ${line}`} hint={<span className="wrap-anywhere">{message}</span>} className="w-full">
        <div className="flex gap-1.5">
          <Input value={text} spellCheck={false} onChange={(event) => setText(event.target.value)} />
          <Button type="submit" aria-label={`Add line ${line}`}>
            Add
          </Button>
          <Button variant="ghost" size="icon" aria-label={`Discard line ${line}`} onClick={() => onMend([])}>
            <X aria-hidden />
          </Button>
        </div>
      </Field>
      {suggested.length > 0 && (
        <Button size="sm" onClick={() => onMend(suggested)}>
          Use {suggested.length} {nearest}
        </Button>
      )}
    </form>
  );
}

interface UnreadLinesProps {
  deckId: string;
  /** Says whether the deck took the cards. */
  onAdd: (cards: CardId[]) => boolean;
  onSorcerer: (sorcerer: School) => void;
}

export function UnreadLines({ deckId, onAdd, onSorcerer }: UnreadLinesProps): ReactNode {
  const kept = useMemo(() => unreadLines(deckId), [deckId]);
  const lines = useStored(kept);
  if (!lines) return null;

  function mend(cards: CardId[], rest: UnreadLine[]): void {
    if (cards.length === 0 || onAdd(cards)) kept.set(rest.length > 0 ? rest : undefined);
  }

  return (
    <section aria-label="Lines to mend" className="panel mb-4 border-danger/40 p-3">
      <div className="mb-2 flex flex-wrap items-center justify-between gap-x-2">
        <h2 className="text-sm font-semibold text-danger">
          {counted(lines.length, 'line')} of your import could not be read
        </h2>
        {lines.length > 1 && (
          <Button variant="ghost" size="sm" onClick={() => kept.set(undefined)}>
            Discard all
          </Button>
        )}
      </div>
      <div className="grid grid-cols-1 gap-x-6 gap-y-3 md:grid-cols-2 xl:grid-cols-3">
        {lines.slice(0, MOST_SHOWN).map((unread, index) => (
          <Line
            key={`${unread.line} ${unread.text}`}
            unread={unread}
            onMend={(cards, sorcerer) => {
              if (sorcerer) onSorcerer(sorcerer);
              mend(cards, lines.toSpliced(index, 1));
            }}
            onChange={(changed) => kept.set(lines.with(index, changed))}
          />
        ))}
      </div>
    </section>
  );
}
