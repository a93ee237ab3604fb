import { Share2, WandSparkles } from 'lucide-react';
import type { ReactNode } from 'react';
import type { SaveState } from '@/app/_kit/drafts/draft';
import { Button, ButtonLink } from '@/app/_kit/ui/button';
import { Input, Select } from '@/app/_kit/ui/field';
import { CURRENT_RULESET, type CardId, SCHOOLS, usualSorcerer } from '@/engine';
import { checkDeck, DECK_SIZE, fillDeck, LONGEST_DECK_NAME } from '@/engine/collection';
import { DeckShape } from '../../_parts/deck-shape';
import type { OwnCollection } from '../../_parts/use-collection';
import { capitalised } from '../../_parts/words';
import { CraftMissing } from '../_parts/craft-missing';
import { DeckInUse } from '../_parts/deck-in-use';
import { deckRows } from '../_parts/deck-rows';
import { DeckStatus } from '../_parts/deck-status';
import { TestDeck } from '../_parts/lab';
import { SampleHand } from '../_parts/sample-hand';
import { ShareDialog } from '../_parts/share-dialog';
import { NEW_DECK_NAME } from '../_parts/use-new-deck';
import { type DeckContents, nameOrDefault } from './deck-draft';
import { DeckList } from './deck-list';
import { DeckMenu } from './deck-menu';

function RecipeChoice({
  collection: { owned, bans },
  onChoose,
}: {
  collection: OwnCollection;
  onChoose: (contents: DeckContents) => void;
}): ReactNode {
  return (
    <div className="flex flex-col gap-1.5">
      <p className="py-1 text-sm text-muted">Choose cards to add them, or begin with a recipe:</p>
      {CURRENT_RULESET.archetypes.map(({ id, name, description, cards }) => (
        <button
          key={id}
          type="button"
          title={description}
          onClick={() => onChoose({ name, cards: [...cards], sorcerer: null })}
          className="flex items-center justify-between gap-2 rounded-lg border border-line bg-night/60 px-3 py-2 text-left font-serif font-bold hover:border-gold-deep"
        >
          {name}
          <span className="font-sans">
            <DeckStatus size={cards.length} check={checkDeck(cards, owned, bans)} />
          </span>
        </button>
      ))}
    </div>
  );
}

interface DeckPanelProps {
  id: string;
  state: DeckContents & SaveState;
  collection: OwnCollection;
  onEdit: (change: Partial<DeckContents>) => void;
  onRemove: (card: CardId) => void;
}

export function DeckPanel({
  id,
  state: { name, cards, sorcerer, status },
  collection,
  onEdit,
  onRemove,
}: DeckPanelProps): ReactNode {
  const check = checkDeck(cards, collection.owned, collection.bans);
  const allowed = new Map([...collection.owned].filter(([card]) => !collection.bans.includes(card)));
  const isNamed = !['', NEW_DECK_NAME].includes(name.trim());
  const deck = { name: nameOrDefault(name), cards, sorcerer };
  return (
    <section aria-label="Your deck" className="panel flex flex-col gap-3 p-3 lg:max-h-[calc(100dvh-8.5rem)]">
      <div className="flex gap-2">
        <Input
          aria-label="Deck name"
          value={name}
          maxLength={LONGEST_DECK_NAME}
          onChange={(event) => onEdit({ name: event.target.value })}
          className="font-serif text-lg! font-bold"
        />
        <DeckMenu id={id} {...deck} saved={status === 'saved'} onClear={() => onEdit({ cards: [] })} />
      </div>
      <Select
        aria-label="Sorcerer"
        value={sorcerer ?? ''}
        onChange={({ target }) => onEdit({ sorcerer: SCHOOLS.find((school) => school === target.value) ?? null })}
      >
        <option value="">Sorcerer: by most of the cards</option>
        {SCHOOLS.map((school) => (
          <option key={school} value={school}>
            Sorcerer: {capitalised(school)}
          </option>
        ))}
      </Select>
      <DeckShape {...deck} />
      <div className="min-h-0 overflow-y-auto">
        {cards.length === 0 ? (
          <RecipeChoice collection={collection} onChoose={(recipe) => onEdit(isNamed ? { ...recipe, name } : recipe)} />
        ) : (
          <DeckList
            rows={deckRows(cards, check)}
            school={sorcerer ?? usualSorcerer(CURRENT_RULESET, cards)}
            onRemove={onRemove}
          />
        )}
      </div>
      <DeckInUse id={id} change="edit" />
      <div className="flex items-start gap-3 text-sm">
        <p role="status" className="grow">
          <b className="mr-2 text-gold-bright tabular-nums">
            {cards.length} / {DECK_SIZE}
          </b>{' '}
          {check.playable.standard ? (
            <span className="text-good">Ready to play</span>
          ) : (
            <span className="text-muted">{check.reasons.join(' ')}</span>
          )}
        </p>
        <p className="shrink-0 text-xs/5 text-faint">
          {status === 'saved' ? 'Saved' : status === 'saving' ? 'Saving…' : 'Not saved'}
        </p>
      </div>
      {cards.length < DECK_SIZE && (
        <Button onClick={() => onEdit({ cards: fillDeck(cards, allowed, sorcerer) })}>
          <WandSparkles aria-hidden /> Fill from my collection
        </Button>
      )}
      <CraftMissing check={check} collection={collection} />
      <TestDeck cards={cards} sorcerer={sorcerer} onEdit={onEdit} />
      <div className="flex gap-2 *:grow">
        <SampleHand cards={cards} sorcerer={sorcerer} size="sm" />
        <ShareDialog
          {...deck}
          trigger={
            <Button size="sm">
              <Share2 aria-hidden /> Share
            </Button>
          }
        />
        {check.playable.standard && status === 'saved' ? (
          <ButtonLink href={`/play?deck=${id}`} size="sm" variant="primary">
            Play
          </ButtonLink>
        ) : (
          <ButtonLink href="/decks" size="sm">
            Done
          </ButtonLink>
        )}
      </div>
    </section>
  );
}
