import { costFor, powerOf } from '../rulesets/schools';
import { canTuck, checkAbility, checkAttack, checkCost, checkPlay, checkPower, checkSet } from './checks';
import type { Command } from './commands';
import { allPieces, type Card, otherSeat, type GameState, type Minion, type Piece, type Player } from './state';
import { costOfUsing } from './steps';

function addPlays(state: GameState, player: Player, cards: readonly Card[], commands: Command[]): void {
  const fromHand = cards === player.hand;
  let pieces: Piece[] | undefined;
  for (const card of cards) {
    if (checkCost(state, costFor(state.ruleset, player.sorcerer, card.definition))) continue;
    if (!checkPlay(state, card, null, fromHand)) commands.push({ type: 'play', card: card.id });
    if (!card.definition.play.target) continue;
    for (const piece of (pieces ??= allPieces(state))) {
      if (!checkPlay(state, card, piece, fromHand))
        commands.push({ type: 'play', card: card.id, target: piece.card.id });
    }
  }
}

function addPowers(state: GameState, { sorcerer }: Player, commands: Command[]): void {
  if (!checkPower(state, null)) commands.push({ type: 'power' });
  if (!powerOf(state.ruleset, sorcerer)?.play.target) return;
  for (const piece of allPieces(state))
    if (!checkPower(state, piece)) commands.push({ type: 'power', target: piece.card.id });
}

function addAttacks(state: GameState, attacker: Minion, commands: Command[]): void {
  const minion = attacker.card.id;
  const open = !checkAttack(state, attacker, null);
  if (open) commands.push({ type: 'attack', minion });
  for (const enemy of state.players[otherSeat(state.active)].minions) {
    if (open || !checkAttack(state, attacker, enemy)) commands.push({ type: 'attack', minion, target: enemy.card.id });
  }
}

function addRedraws({ ruleset }: GameState, { hand }: Player, commands: Command[]): void {
  commands.push({ type: 'redraw' });
  if (!ruleset.chosenRedraw) return;
  const ids = hand.map(({ id }) => id).sort((a, b) => a - b);
  for (let chosen = 1; chosen < 2 ** ids.length; chosen++) {
    commands.push({ type: 'redraw', cards: ids.filter((_, at) => chosen & (1 << at)) });
  }
}

function use(minion: number, ability: number, target?: number): Command {
  if (target === undefined) return ability === 0 ? { type: 'use', minion } : { type: 'use', minion, ability };
  return ability === 0 ? { type: 'use', minion, target } : { type: 'use', minion, ability, target };
}

function addUses(state: GameState, minion: Minion, commands: Command[]): void {
  const { activated } = minion.traits;
  for (let index = 0; index < activated.length; index++) {
    const ability = activated[index];
    if (!ability || checkCost(state, costOfUsing(minion, ability))) continue;
    if (!checkAbility(state, ability, null, false)) commands.push(use(minion.card.id, index));
    if (!ability.target) continue;
    for (const piece of allPieces(state)) {
      if (!checkAbility(state, ability, piece, false)) commands.push(use(minion.card.id, index, piece.card.id));
    }
  }
}

/** Exactly the commands that `apply` accepts from the active player, in the form that `parseCommand` gives. */
export function legalCommands(state: GameState): Command[] {
  const commands: Command[] = [];
  if (state.result) return commands;
  const player = state.players[state.active];
  const { hand, faceDown, minions, sorcerer, redraw } = player;
  addPlays(state, player, hand, commands);
  if (faceDown.length > 0) addPlays(state, player, faceDown, commands);
  if (!checkSet(state)) for (const card of hand) commands.push({ type: 'set', card: card.id });
  if (sorcerer) addPowers(state, player, commands);
  for (const minion of minions) {
    if (minion.actions === 0) continue;
    addAttacks(state, minion, commands);
    addUses(state, minion, commands);
  }
  commands.push({ type: 'end' });
  if (canTuck(state)) for (const card of hand) commands.push({ type: 'end', tuck: card.id });
  if (redraw) addRedraws(state, player, commands);
  if (state.options.testing) {
    commands.push({ type: 'draw' });
    for (const card of hand) commands.push({ type: 'discard', card: card.id });
  }
  return commands;
}
