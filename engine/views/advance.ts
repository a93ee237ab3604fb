import type { GameEvent } from '../rules/events';
import type { CardView, MinionView } from '../rules/faces';
import type { PlayerView, View } from './view';

/**
 * The view as it looks after one event, for a table that shows a move step by step. It copies the event's own numbers
 * and works out none. The move's true view replaces it at the end.
 */
export function viewAfter(view: View, event: GameEvent): View {
  if (event.type === 'game-ended') return { ...view, result: event.result };
  if (event.type === 'turn-started') return { ...view, turn: event.turn, active: event.seat };
  const players: View['players'] = [...view.players];
  players[event.seat] = { ...players[event.seat], ...changes(players[event.seat], event) };
  return { ...view, players };
}

function changes(player: PlayerView, event: GameEvent): Partial<PlayerView> {
  const toHand = (card: CardView | null): Partial<PlayerView> => ({
    handSize: player.handSize + 1,
    hand: player.hand && card ? [...player.hand, card] : player.hand,
  });
  const fromHand = (card: CardView | null): Partial<PlayerView> => ({
    handSize: player.handSize - 1,
    hand: player.hand && player.hand.filter(({ id }) => id !== card?.id),
  });
  const onMinion = (id: number, change: Partial<MinionView>): Partial<PlayerView> => ({
    minions: player.minions.map((minion) => (minion.id === id ? { ...minion, ...change } : minion)),
  });
  const turnedUp = (card: CardView): Partial<PlayerView> => ({
    faceDownCount: player.faceDownCount - 1,
    faceDown: player.faceDown && player.faceDown.filter(({ id }) => id !== card.id),
  });
  const belowTop = (): CardView[] => player.graveyard.slice(0, -1);

  switch (event.type) {
    case 'magic':
      return { magic: event.magic };
    case 'life':
    case 'nightfall':
      return { life: event.life };
    case 'drew':
      return { ...toHand(event.drawn), deckSize: player.deckSize - 1 };
    case 'tucked':
      return { ...fromHand(event.tucked), deckSize: player.deckSize + 1 };
    case 'redrew':
      return { hand: player.hand && (event.hand ?? []), handSize: event.handSize, deckSize: event.deckSize };
    case 'discarded':
      return fromHand(event.discarded);
    case 'played':
      return event.wasFaceDown ? turnedUp(event.played) : fromHand(event.played);
    case 'set':
      return {
        ...fromHand(event.set),
        faceDownCount: player.faceDownCount + 1,
        faceDown: player.faceDown && event.set ? [...player.faceDown, event.set] : player.faceDown,
      };
    case 'sprung':
      return turnedUp(event.sprung);
    case 'entered':
      return {
        minions: [...player.minions, event.minion],
        graveyard: event.from === 'graveyard' ? belowTop() : player.graveyard,
      };
    case 'left':
      return {
        minions: player.minions.filter(({ id }) => id !== event.id),
        ...(event.to === 'hand' ? toHand(event.left) : { graveyard: [...player.graveyard, event.left] }),
      };
    case 'exhumed':
      return { graveyard: belowTop(), ...(event.to === 'hand' && toHand(event.exhumed)) };
    case 'damaged':
    case 'gained':
      return onMinion(event.id, { attack: event.attack, defence: event.defence });
    case 'enchanted':
    case 'disenchanted': {
      // A brief event leaves these two out.
      const minion = player.minions.find(({ id }) => id === event.id);
      const { steps = [], enchantments: before = [] } = minion ?? {};
      const enchantments = event.type === 'enchanted' ? [...before, event.enchantment] : before.slice(0, -1);
      return onMinion(event.id, { ...event.minion, steps, enchantments });
    }
    case 'warded':
    case 'ward-broken':
      return onMinion(event.id, { ward: event.type === 'warded' });
    case 'actions':
      return onMinion(event.id, { actions: event.actions });
    case 'ritual-placed':
      return { ritual: event.ritual };
    case 'ritual-left':
      return { ritual: null };
    case 'charges':
      return { ritual: player.ritual && { ...player.ritual, charges: event.charges } };
    case 'turn-started':
    case 'turn-ended':
    case 'timed-out':
    case 'game-ended':
    case 'invoked':
    case 'attacked':
    case 'used':
    case 'triggered':
      return {};
  }
}
