import type { GameState, Minion, Player } from './state';

function cloneMinion(minion: Minion): Minion {
  const { kind, card, seat, steps, attack, defence, traits, actions, ward, barred, presence } = minion;
  return { kind, card, seat, steps: steps.slice(), attack, defence, traits, actions, ward, barred, presence };
}

function clonePlayer(player: Player): Player {
  const { seat, sorcerer, life, magic, deck, hand, minions, ritual, faceDown, graveyard, redraw } = player;
  return {
    seat,
    sorcerer,
    life,
    magic,
    deck: deck.slice(),
    hand: hand.slice(),
    minions: minions.map(cloneMinion),
    ritual: ritual && { kind: 'ritual', card: ritual.card, seat, charges: ritual.charges },
    faceDown,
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
    usedPower: state.usedPower,
    commandsThisTurn: state.commandsThisTurn,
    nextId: state.nextId,
    result: state.result,
    triggersFired: 0,
    triggersOpen: 0,
    events: null,
    eventLimit: Infinity,
  };
}
