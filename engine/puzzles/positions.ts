// Where puzzles come from: the turns of games between bots.
import { randomDeck, recipesOf } from '../bot/decks';
import { greedyCommand } from '../bot/greedy';
import { cloneState } from '../rules/clone';
import { perform } from '../rules/perform';
import type { Position, SidePosition } from '../rules/position';
import { type Random, shuffled } from '../rules/random';
import { deal, onlineOptions, openingState, plainCopies } from '../rules/setup';
import type { Card, GameState, Minion, Player } from '../rules/state';
import { type Ruleset, tollOn } from '../rulesets/ruleset';

const FIRST_TURN = 7;
const GRAVES_KEPT = 6;

const idOf = ({ definition }: Card): string => definition.id;

function placed({ card, steps, ward }: Minion): NonNullable<SidePosition['minions']>[number] {
  const changes = steps.map((step) =>
    step.kind === 'enchantment' ? idOf(step.card) : { attack: step.attack, defence: step.defence },
  );
  const printedWard = card.definition.type === 'minion' && card.definition.warded;
  return { card: idOf(card), ...(changes.length > 0 && { steps: changes }), ...(ward !== printedWard && { ward }) };
}

function sideOf({ life, magic, minions, ritual, graveyard }: Player, hand: readonly Card[]): SidePosition {
  return {
    life,
    magic,
    hand: hand.map(idOf),
    minions: minions.map(placed),
    ...(ritual && { ritual: { card: idOf(ritual.card), charges: ritual.charges } }),
    graveyard: graveyard.slice(-GRAVES_KEPT).map(idOf),
  };
}

/** A position can't say that a minion came back from the graveyard or the hand with other numbers than its printed ones. */
function isAsPrinted({ card: { definition, attack, defence } }: Minion): boolean {
  return definition.type === 'minion' && attack === definition.attack && defence === definition.defence;
}

/** The table as one turn ended. The next player already holds what they go on to draw, and the other holds nothing. */
function positionBetween(ended: GameState, { turn, active, players }: GameState): Position {
  const side = (player: Player): SidePosition => sideOf(player, player.seat === active ? players[active].hand : []);
  return { turn, players: [side(ended.players[0]), side(ended.players[1])] };
}

/** The turns of one game between greedy bots, each with a published deck or a random one. It stops short of nightfall. */
export function* positionsOfGame(ruleset: Ruleset, random: Random): Generator<Position> {
  const deck = (): ReturnType<typeof plainCopies> => {
    const recipe = random() < 0.5 ? shuffled(recipesOf(ruleset), random)[0] : undefined;
    return plainCopies(recipe?.cards ?? randomDeck(ruleset, random));
  };
  const state = openingState(deal(ruleset, [deck(), deck()], onlineOptions(ruleset), random));
  const meter = { nodes: 0 };
  while (!state.result && tollOn(ruleset, state.turn + 2) === 0) {
    const command = greedyCommand(state, meter);
    const ended = command.type === 'end' && state.turn + 1 >= FIRST_TURN ? cloneState(state) : null;
    perform(state, command);
    if (ended?.players.every(({ minions }) => minions.every(isAsPrinted))) yield positionBetween(ended, state);
  }
}
