import type { Card, GameState, Minion, Player } from '../rules/state';
import { isEnchantment } from '../rules/steps';

function cardSummary({ definition, attack, defence }: Card): string {
  return definition.type === 'minion' ? `${definition.id} ${attack}/${defence}` : definition.id;
}

function minionSummary({ card, attack, defence, steps }: Minion): string {
  const enchantments = steps.filter(isEnchantment).map((step) => `+${step.card.definition.id}`);
  return `${card.definition.id} ${attack}/${defence}${enchantments.join('')}`;
}

function playerSummary({ ruleset }: GameState, player: Player): string[] {
  const { sorcerer, life, magic, hand, deck, minions, ritual, faceDown, graveyard } = player;
  return [
    `life ${life}`,
    `magic ${magic}`,
    `hand ${hand.map(cardSummary).join()}`,
    `deck ${deck.map(cardSummary).reverse().join()}`,
    `minions ${minions.map(minionSummary).join()}`,
    `ritual ${ritual ? `${ritual.card.definition.id} ${ritual.charges}` : ''}`,
    `graveyard ${graveyard.map(cardSummary).reverse().join()}`,
    ...(ruleset.schools ? [`sorcerer ${sorcerer ?? ''}`] : []),
    ...(ruleset.snares ? [`face-down ${faceDown.map(cardSummary).join()}`] : []),
  ];
}

/** Stored games are checked against a hash of this text, so its format under a version never changes. See docs/rules.md. */
export function positionSummary(state: GameState): string {
  return [`turn ${state.turn}`, ...state.players.flatMap((player) => playerSummary(state, player))].join('\n');
}

/** The 64-bit FNV-1a hash of the summary, as 16 hexadecimal digits. It covers hidden cards: keep it off live games. */
export function positionHash(state: GameState): string {
  let hash = 0xcbf29ce484222325n;
  for (const character of positionSummary(state)) {
    hash = BigInt.asUintN(64, (hash ^ BigInt(character.charCodeAt(0))) * 0x100000001b3n);
  }
  return hash.toString(16).padStart(16, '0');
}
