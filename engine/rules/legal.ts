import { canTuck, checkAbility, checkAttack, checkCost, checkPlay } from './checks';
import type { Command } from './commands';
import { allPieces, otherSeat, type GameState, type Minion, type Piece, type Player } from './state';
import { costOfUsing } from './steps';

function addPlays(state: GameState, { hand }: Player, commands: Command[]): void {
  let pieces: Piece[] | undefined;
  for (const card of hand) {
    const { cost, target } = card.definition.play;
    if (checkCost(state, cost)) continue;
    if (!checkPlay(state, card, null)) commands.push({ type: 'play', card: card.id });
    if (!target) continue;
    for (const piece of (pieces ??= allPieces(state))) {
      if (!checkPlay(state, card, piece)) commands.push({ type: 'play', card: card.id, target: piece.card.id });
    }
  }
}

function addAttacks(state: GameState, minion: number, commands: Command[]): void {
  const open = !checkAttack(state, null);
  if (open) commands.push({ type: 'attack', minion });
  for (const enemy of state.players[otherSeat(state.active)].minions) {
    if (open || !checkAttack(state, enemy)) commands.push({ type: 'attack', minion, target: enemy.card.id });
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
  const { hand, minions, redraw } = player;
  addPlays(state, player, commands);
  for (const minion of minions) {
    if (minion.actions === 0) continue;
    addAttacks(state, minion.card.id, commands);
    addUses(state, minion, commands);
  }
  commands.push({ type: 'end' });
  if (canTuck(state)) for (const card of hand) commands.push({ type: 'end', tuck: card.id });
  if (redraw) commands.push({ type: 'redraw' });
  if (state.options.testing) {
    commands.push({ type: 'draw' });
    for (const card of hand) commands.push({ type: 'discard', card: card.id });
  }
  return commands;
}
