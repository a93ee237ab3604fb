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
      const what = undrawn ? ', shown in alphabetical order' : '. These are the cards that they have shown';
      const description = `${counted(deckSize, 'card')} left${cards.length > 0 ? what : ''}.`;
      return (
        <Dialog
          {...open}
          size={cards.length > 3 ? 'lg' : 'md'}
          title={`${names[panel.seat]}'s deck`}
          description={description}
        >
          <Cards cards={cards} />
        </Dialog>
      );
    }
  }
}

function Cards({ cards, sorcerer }: { cards: readonly CardView[]; sorcerer?: School | null }): ReactNode {
  const { card } = useRuleset();
  return (
    <ol className="grid grid-cols-[repeat(auto-fill,minmax(8.5rem,1fr))] gap-4">
      {cards.map((each, index) => (
        <li key={index}>
          <div role="img" aria-label={cardLabel(card(each.card), each.finish)}>
            <CardFace of={each} sorcerer={sorcerer} />
          </div>
        </li>
      ))}
    </ol>
  );
}
