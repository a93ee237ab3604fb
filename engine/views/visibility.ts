// The only two ways out for a game's data: views and per-viewer events. Both list what may be seen.
import type { GameEvent } from '../rules/events';
import type { CardView } from '../rules/faces';
import type { GameState, Player } from '../rules/state';
import { cardView, minionView, ritualView } from '../rules/piece-views';
import { nameRules } from '../rulesets';
import type { PlayerView, View, Viewer } from './view';

function compareText(a: string, b: string): number {
  return a < b ? -1 : a > b ? 1 : 0;
}

function compareCards(a: CardView, b: CardView): number {
  return compareText(a.card, b.card) || compareText(a.finish, b.finish) || a.attack - b.attack || a.defence - b.defence;
}

function playerView(player: Player, viewer: Viewer, open: boolean): PlayerView {
  const own = player.seat === viewer;
  return {
    sorcerer: player.sorcerer,
    life: player.life,
    magic: player.magic,
    handSize: player.hand.length,
    hand: own || open ? player.hand.map(cardView) : null,
    deckSize: player.deck.length,
    undrawn: own ? player.deck.map(cardView).sort(compareCards) : null,
    minions: player.minions.map(minionView),
    ritual: player.ritual && ritualView(player.ritual),
    faceDownCount: player.faceDown.length,
    faceDown: own || open ? player.faceDown.map(cardView) : null,
    graveyard: player.graveyard.map(cardView),
    canRedraw: player.redraw !== null,
  };
}

function view(state: GameState, viewer: Viewer, open: boolean): View {
  return {
    viewer,
    ...nameRules(state.ruleset),
    options: state.options,
    turn: state.turn,
    active: state.active,
    playedThisTurn: state.playedThisTurn,
    usedPower: state.usedPower,
    commandsThisTurn: state.commandsThisTurn,
    nextId: state.nextId,
    result: state.result,
    players: [playerView(state.players[0], viewer, open), playerView(state.players[1], viewer, open)],
  };
}

export function viewFor(state: GameState, viewer: Viewer): View {
  return view(state, viewer, false);
}

/** Shows both hands, and the face-down cards. For finished games only. */
export function openView(state: GameState, viewer: Viewer): View {
  return view(state, viewer, true);
}

function eventFor(event: GameEvent, viewer: Viewer): GameEvent {
  switch (event.type) {
    case 'drew':
      return event.seat === viewer ? event : { type: 'drew', seat: event.seat, drawn: null };
    case 'tucked':
      return event.seat === viewer ? event : { type: 'tucked', seat: event.seat, tucked: null };
    case 'set':
      return event.seat === viewer ? event : { type: 'set', seat: event.seat, set: null };
    case 'redrew': {
      const { type, seat, handSize, deckSize, swapped } = event;
      return seat === viewer ? event : { type, seat, hand: null, handSize, deckSize, ...(swapped && { swapped }) };
    }
    // There is no default, so that a new kind of event does not compile until it is declared public or secret.
    case 'turn-started':
    case 'turn-ended':
    case 'timed-out':
    case 'game-ended':
    case 'magic':
    case 'life':
    case 'nightfall':
    case 'discarded':
    case 'played':
    case 'sprung':
    case 'invoked':
    case 'attacked':
    case 'used':
    case 'triggered':
    case 'entered':
    case 'left':
    case 'damaged':
    case 'gained':
    case 'enchanted':
    case 'disenchanted':
    case 'warded':
    case 'ward-broken':
    case 'actions':
    case 'ritual-placed':
    case 'ritual-left':
    case 'charges':
    case 'exhumed':
      return event;
  }
}

export function eventsFor(events: readonly GameEvent[], viewer: Viewer): GameEvent[] {
  return events.map((event) => eventFor(event, viewer));
}
