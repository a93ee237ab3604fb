import type { CardId } from '../cards/definition';
import { signed } from '../cards/names';
import type { CardRef, GameEvent, MinionRef } from '../rules/events';
import type { Result } from '../rules/result';
import { otherSeat } from '../rules/state';
import type { Ruleset } from '../rulesets/ruleset';
import { counted } from '../text/counted';

type SeatNames = readonly [string, string];

/** A dying minion's defence may be below 0, which tells a reader nothing. */
function numbers({ attack, defence }: MinionRef): string {
  return `${attack}/${Math.max(0, defence)}`;
}

function gainOrLoss(change: number): string {
  return `${change < 0 ? 'loses' : 'gains'} ${Math.abs(change)}`;
}

const REASONS: Record<Result['reason'], string> = {
  life: '',
  concession: ' by concession',
  time: ' on time',
  'round-limit': ' on life, at the round’s time limit',
  'turn-limit': ' at the turn limit',
  'trigger-limit': ' by an endless chain of triggers',
  'length-limit': ' at the limit of a game’s length',
  agreement: ' by agreement',
  abandoned: ' by abandonment',
  aborted: '',
};

export function describeResult({ winner, reason }: Result, names: SeatNames): string {
  if (reason === 'aborted') return 'The game is aborted.';
  return `${winner === null ? 'The game is drawn' : `${names[winner]} wins`}${REASONS[reason]}.`;
}

/** One sentence for the log, or null for bookkeeping that needs no line. */
export function describeEvent(event: GameEvent, names: SeatNames, { card }: Ruleset): string | null {
  if (event.type === 'game-ended') return describeResult(event.result, names);
  const player = names[event.seat];
  const named = (thing: { card: CardId }): string => card(thing.card).name;
  const owned = (ref: CardRef): string => `${names[ref.seat]}'s ${named(ref)}`;
  const on = (target: CardRef | null): string => (target ? ` on ${owned(target)}` : '');
  switch (event.type) {
    case 'turn-started':
      return `Turn ${event.turn}: ${player}.`;
    case 'turn-ended':
    case 'ritual-placed':
      return null;
    case 'timed-out':
      return `${player} runs out of time.`;
    case 'magic':
      return event.source && `${player} ${gainOrLoss(event.change)} magic (now ${event.magic}).`;
    case 'life':
      return `${player} ${gainOrLoss(event.change)} life (now ${event.life}).`;
    case 'nightfall':
      return `${player} loses ${-event.change} life to nightfall (now ${event.life}).`;
    case 'drew':
      return `${player} draws ${event.drawn ? named(event.drawn) : 'a card'}.`;
    case 'tucked':
      return `${player} tucks ${event.tucked ? named(event.tucked) : 'a card'} under the deck.`;
    case 'redrew':
      return `${player} redraws ${event.swapped ? counted(event.swapped, 'card') : 'the opening hand'}.`;
    case 'set':
      return `${player} sets ${event.set ? named(event.set) : 'a card'} face down.`;
    case 'sprung':
      return `${player}'s snare springs: ${named(event)}.`;
    case 'invoked':
      return `${player} uses ${named(event)}${on(event.target)}.`;
    case 'discarded':
      return `${player} discards ${named(event.discarded)}.`;
    case 'played':
      return `${player} plays ${event.wasFaceDown ? 'the face-down ' : ''}${named(event)}${on(event.target)}.`;
    case 'attacked':
      return `${owned(event)} attacks ${event.target ? owned(event.target) : names[otherSeat(event.seat)]}.`;
    case 'used':
      return `${owned(event)} uses its ability${on(event.target)}.`;
    case 'triggered':
      return `${owned(event)} triggers.`;
    case 'entered':
      if (event.from === 'hand') return null;
      return `${player} ${event.from === 'summon' ? 'summons' : 'raises'} ${named(event)} (${numbers(event)}).`;
    case 'left':
      return `${owned(event)} ${event.to === 'hand' ? 'returns to the hand' : 'dies'}.`;
    case 'damaged':
      return `${owned(event)} takes ${event.amount} damage (now ${numbers(event)}).`;
    case 'gained':
      return `${owned(event)} gets ${signed(event.attackChange)}/${signed(event.defenceChange)} (now ${numbers(event)}).`;
    case 'enchanted':
      return `${owned(event)} is enchanted with ${named(event.enchantment)} (now ${numbers(event)}).`;
    case 'disenchanted':
      return `${owned(event)} loses ${named(event.enchantment)} (now ${numbers(event)}).`;
    case 'warded':
      return `${owned(event)} gains a ward.`;
    case 'ward-broken':
      return `${owned(event)} is unharmed, and its ward breaks.`;
    case 'actions':
      return event.source && `${owned(event)} gains an action.`;
    case 'ritual-left':
      return `${owned(event)} is ${event.cause}.`;
    case 'charges':
      return event.source && `${owned(event)} now has ${counted(event.charges, 'charge')}.`;
    case 'exhumed':
      return `${owned(event)} leaves the graveyard ${event.to === 'hand' ? 'for the hand' : 'and the game'}.`;
  }
}
