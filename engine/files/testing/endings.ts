import { type Move, plainCopies, type Result, type Setup } from '../..';
import { damage, give, minion, self, survivesDamage, turnEnds, when } from '../../cards/vocabulary';
import { finished, randomGame } from './random-game';

const END = { type: 'end' } as const;
const opening = randomGame(1);
const cutShort = (last: Move) => finished(opening.setup, [...opening.moves.slice(0, 10), last]);
const ruled = (winner: Result['winner'], reason: Result['reason']) =>
  cutShort({ author: 'server', command: { type: 'adjudicate', result: { winner, reason } } });

function passedOut() {
  const turns = Array.from({ length: opening.setup.options.turnLimit! }, (_, turn): Move => {
    return turn === 2 ? { author: 'server', command: { type: 'timeout' } } : { author: turn % 2 ? 1 : 0, command: END };
  });
  return finished(opening.setup, turns);
}

/** No printed card can set off an endless chain. */
function runaway() {
  const abilities = [when(turnEnds, damage(self, 1)), when(survivesDamage('self'), give(self, 0, 1), damage(self, 1))];
  const card = minion('Ouroboros', { cost: 9, rarity: 'epic', attack: 0, defence: 9, abilities, flavour: '' });
  const deck = { cards: plainCopies(['haste']) };
  const position = { players: [{ minions: [{ card: card.id }] }, {}] as const };
  const setup: Setup = { ...opening.setup, ownCards: [card], position, decks: [deck, deck] };
  return finished(setup, [{ author: 0, command: END }]);
}

/** A game for each way in which one can end. */
export const ENDINGS = {
  life: () => opening,
  concession: () => cutShort({ author: 1, command: { type: 'concede' } }),
  time: () => ruled(0, 'time'),
  'round-limit': () => ruled(0, 'round-limit'),
  'turn-limit': passedOut,
  'trigger-limit': runaway,
  'length-limit': () => ruled(null, 'length-limit'),
  agreement: () => ruled(null, 'agreement'),
  abandoned: () => ruled(1, 'abandoned'),
  aborted: () => ruled(null, 'aborted'),
} satisfies Record<Result['reason'], unknown>;
