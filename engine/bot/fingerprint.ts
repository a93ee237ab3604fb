import type { Card, GameState } from '../rules/state';

// Two 32-bit lanes, joined into 53 bits. With one, a large search would now and then skip a position that it had not seen.
let low = 0;
let high = 0;

function mix(value: number): void {
  low = Math.imul(low ^ value, 0x9e3779b1);
  low ^= low >>> 15;
  high = Math.imul(high + value, 0x85ebca6b);
  high ^= high >>> 13;
}

function mixCard({ id, attack, defence, definition }: Card): void {
  mix(id * 64 + definition.name.length);
  mix(attack * 32768 + defence);
}

/** Equal for two positions of one turn that were reached by different orders of the same commands. */
export function fingerprint(state: GameState): number {
  low = high = (state.playedThisTurn ? 1 : 2) + (state.usedPower ? 2 : 0);
  for (const { life, magic, deck, hand, minions, ritual, faceDown, graveyard } of state.players) {
    mix(life);
    mix(magic);
    mix(deck.length * 64 + hand.length * 8 + minions.length);
    mix(ritual ? ritual.card.id * 1024 + ritual.charges : 0);
    for (const card of hand) mixCard(card);
    for (const card of faceDown) mixCard(card);
    for (const card of graveyard) mixCard(card);
    for (const minion of minions) {
      mixCard(minion.card);
      mix(minion.attack * 32768 + minion.defence);
      mix(minion.actions * 4 + Number(minion.barred) * 2 + Number(minion.ward));
      // Where the lasting changes lie among the enchantments matters once one is removed.
      let lasting = 0;
      for (const step of minion.steps) {
        if (step.kind === 'enchantment') mix(step.card.id + lasting * 1024);
        else lasting += step.attack * 128 + step.defence;
      }
    }
  }
  return (high >>> 11) * 2 ** 32 + (low >>> 0);
}
