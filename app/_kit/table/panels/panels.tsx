import type { ReactNode } from 'react';
import { type CardView, otherSeat, type School, type View } from '@/engine';
import { counted } from '@/engine/text';
import { cardLabel } from '../../card/card-label';
import { Button } from '../../ui/button';
import { Confirm, Dialog } from '../../ui/dialog';
import { CardFace } from '../board/card-face';
import type { Panel } from '../model/panel';
import type { TableMove } from '../model/session';
import { useRuleset } from '../state/ruleset';
import { shownBy } from '../state/shown';
import { Log } from './log';
import { Redraw } from './redraw';
import { Shortcuts } from './shortcuts';

interface PanelsProps {
  panel: Panel;
  view: View;
  moves: readonly TableMove[];
  names: readonly [string, string];
  log: ReactNode;
  onClose: () => void;
}

/** The one dialog that is open over the table. */
export function Panels({ panel, view, moves, names, log, onClose }: PanelsProps): ReactNode {
  const open = { open: true, onOpenChange: onClose };
  switch (panel.type) {
    case 'shortcuts':
      return (
        <Dialog {...open} title="Keyboard shortcuts">
          <Shortcuts />
        </Dialog>
      );
    case 'redraw':
      return <Redraw onClose={onClose} />;
    case 'log':
      return (
        <Dialog {...open} title="Game log">
          <div className="-mx-3 flex h-[60dvh] flex-col">{log}</div>
        </Dialog>
      );
    case 'recap': {
      const played = panel.moves.flatMap(({ events }) =>
        events.flatMap((each) => (each.type === 'played' ? each.played : [])),
      );
      const done = (
        <Button variant="primary" onClick={onClose}>
          Take my turn
        </Button>
      );
      return (
        <Dialog {...open} size="md" title={`What ${names[otherSeat(view.active)]} did`} actions={done}>
          <Cards cards={played} />
          <div className="-mx-3 flex flex-col">
            <Log moves={panel.moves} names={names} />
          </div>
        </Dialog>
      );
    }
    case 'confirm': {
      const { label, confirm, danger, onSelect } = panel.item;
      return <Confirm {...open} title={confirm} confirmLabel={label} danger={danger} onConfirm={() => onSelect?.()} />;
    }
    case 'graveyard': {
      const cards = view.players[panel.seat].graveyard.toReversed();
      const description =
        cards.length > 0
          ? 'The top card comes first. Minions keep their damage and gains here.'
          : 'No minion lies here.';
      return (
        <Dialog
          {...open}
          size={cards.length > 3 ? 'lg' : 'md'}
          title={`${names[panel.seat]}'s graveyard`}
          description={description}
        >
          <Cards cards={cards} />
        </Dialog>
      );
    }
    case 'hand': {
      const { hand, sorcerer } = view.players[panel.seat];
      return (
        <Dialog {...open} size="md" title="Your hand">
          <Cards cards={hand ?? []} sorcerer={sorcerer} />
        </Dialog>
      );
    }
    case 'deck': {
      const { undrawn, deckSize } = view.players[panel.seat];
      const cards = undrawn ?? shownBy(moves, panel.seat);
      const left = `${counted(deckSize, 'card')} left in the deck`;
      const kinds = cards.filter(({ card }, at) => cards.findIndex((each) => each.card === card) === at);
      return (
        <Dialog
          {...open}
          size={kinds.length > 3 ? 'lg' : 'md'}
          title={undrawn ? `${names[panel.seat]}'s deck` : `What ${names[panel.seat]} has shown`}
          description={
            undrawn ? `${left}, in alphabetical order.` : `${counted(cards.length, 'card')} so far, with ${left}.`
          }
        >
          <Cards cards={kinds} among={cards} />
        </Dialog>
      );
    }
  }
}

interface CardsProps {
  cards: readonly CardView[];
  sorcerer?: School | null;
  /** With it, each card says how many copies of it are among these. */
  among?: readonly CardView[];
}

function Cards({ cards, sorcerer, among }: CardsProps): ReactNode {
  const { card } = useRuleset();
  return (
    <ol className="grid grid-cols-[repeat(auto-fill,minmax(8.5rem,1fr))] gap-4">
      {cards.map((each, index) => (
        <li key={index}>
          <div role="img" aria-label={cardLabel(card(each.card), each.finish)}>
            <CardFace of={each} sorcerer={sorcerer} />
          </div>
          {among && (
            <p className="mt-2 text-center text-sm font-semibold text-gold-bright">
              ×{among.filter(({ card }) => card === each.card).length}
            </p>
          )}
        </li>
      ))}
    </ol>
  );
}
