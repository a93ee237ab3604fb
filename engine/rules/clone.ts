import type { GameState, Minion, Player } from './state';

function cloneMinion({ kind, card, seat, steps, attack, defence, traits, actions, ward, presence }: Minion): Minion {
  return { kind, card, seat, steps: steps.slice(), attack, defence, traits, actions, ward, presence };
}

function clonePlayer({ seat, life, magic, deck, hand, minions, ritual, graveyard, redraw }: Player): Player {
  return {
    seat,
    life,
    magic,
    deck: deck.slice(),
    hand: hand.slice(),
    minions: minions.map(cloneMinion),
    ritual: ritual && { kind: 'ritual', card: ritual.card, seat, charges: ritual.charges },
    graveyard: graveyard.slice(),
    redraw,
  };
}

/** A copy that shares only what never changes: the ruleset, cards, steps, traits and options. */
export function cloneState(state: GameState): GameState {
  return {
    ruleset: state.ruleset,
    resolve: state.resolve,
    options: state.options,
    players: [clonePlayer(state.players[0]), clonePlayer(state.players[1])],
    turn: state.turn,
    active: state.active,
    playedThisTurn: state.playedThisTurn,
    nextId: state.nextId,
    result: state.result,
    triggersFired: 0,
    triggersOpen: 0,
    events: null,
    eventLimit: Infinity,
  };
}
