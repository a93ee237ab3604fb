// A player who does not try to win, but to make the game as large and as slow as the rules allow.
import {
  applyWithinLimits,
  chronicle,
  viewFor,
  onlineOptions,
  type GameState,
  legalCommands,
  type Move,
  type Random,
  rulingOnLength,
  type Setup,
  shuffled,
  startGame,
} from '../..';
import { madeCardSchema, PLAIN_ART, rulesetWith } from '..';

/** Trying every legal command at every move would take minutes. */
const COMMANDS_TRIED = 4;

const bulkOf = ({ players }: GameState) =>
  players.reduce(
    (sum, { minions, graveyard }) => sum + graveyard.length + minions.flatMap(({ steps }) => [0, ...steps]).length,
    0,
  );

/** Both seats choose, of a few legal commands, the one that adds most, and end the game only if all of those do. */
export function growGame(setup: Setup, random: Random, mostMoves = Infinity) {
  let { state } = startGame(setup);
  const moves: Move[] = [];
  let [eventCount, mostEvents, slowestMoveMs] = [0, 0, 0];

  function attempt(asked: Move) {
    const started = performance.now();
    const { move, outcome } = applyWithinLimits(state, asked);
    slowestMoveMs = Math.max(slowestMoveMs, performance.now() - started);
    if (!outcome.ok) throw new Error(`a listed command was refused: ${outcome.refusal.message}`);
    const { state: after, events } = outcome;
    return { move, after, events, gain: after.result ? -Infinity : 3 * bulkOf(after) + events.length };
  }

  while (!state.result && moves.length < mostMoves) {
    const ruling = rulingOnLength(moves.length, eventCount);
    const legal = shuffled(legalCommands(state), random);
    const commands = [
      ...legal.filter(({ type }) => type === 'play' || type === 'use').slice(0, COMMANDS_TRIED),
      legal[0]!,
    ];
    const tried = (ruling ? [ruling] : commands.map((command) => ({ author: state.active, command }))).map(attempt);
    const best = tried.reduce((a, b) => (b.gain > a.gain ? b : a));
    moves.push(best.move);
    state = best.after;
    eventCount += best.events.length;
    mostEvents = Math.max(mostEvents, best.events.length);
  }
  return { setup, moves, state, mostEvents, slowestMoveMs };
}

/** The size as JSON of the last position, and of the largest 2,000 events in a row, which is what a page is sent. */
export function bytesOf({ setup, moves, state }: ReturnType<typeof growGame>) {
  const sizes = chronicle(startGame(setup).state, moves)
    .rows.flat()
    .map((event) => JSON.stringify(event).length);
  let [run, largest] = [0, 0];
  sizes.forEach((size, at) => (largest = Math.max(largest, (run += size - (sizes[at - 2000] ?? 0)))));
  return largest + JSON.stringify(viewFor(state, 0)).length;
}

const again = { kind: 'ready', who: 'self' };
const onAll = (card: string) => ({ kind: 'enchant', who: 'every-minion', card });
const peel = { kind: 'disenchant', who: 'every-minion' };
const cue = (event: string, ...effects: object[]) => ({ cue: { event, whose: 'any' }, effects });
const use = (...effects: object[]) => ({ cost: 0, effects });
const scratch = { kind: 'damage', who: 'self', amount: 1 };
const mend = { kind: 'give', who: 'self', attack: 0, defence: 1 };
const wordy = use({ kind: 'give', who: 'other-friends', attack: -20, defence: 20, per: 'own-enchantments' });

/** Minions that are written to grow one thing each without end. */
export const GROWERS = {
  'triggers on one minion': {
    activated: [use(again, scratch, mend)],
    triggers: [cue('wound', { kind: 'enchant', who: 'leftmost-friend', card: 'leech-sigil' })],
  },
  'triggers on all': { activated: [use(again, onAll('leech-sigil'))] },
  'a burst in one move': {
    activated: [use(again, { ...scratch, who: 'every-minion' })],
    triggers: [cue('wound', onAll('leech-sigil'), onAll('leech-sigil'), onAll('leech-sigil'), peel)],
  },
  'piles that are folded again and again': {
    activated: [use(again, onAll('leech-sigil')), use(again, onAll('leech-sigil'), peel, scratch)],
    triggers: [cue('wound', onAll('leech-sigil'), peel)],
  },
  'long texts in every event': {
    activated: [
      use(again, onAll('leech-sigil'), onAll('leech-sigil'), peel),
      ...Array(2).fill({
        ...wordy,
        cost: 20,
        condition: { measure: 'graveyard', atLeast: 20 },
        bonus: { condition: { measure: 'deficit', atLeast: 20 }, effects: wordy.effects },
      }),
    ],
  },
  'the graveyard': {
    activated: [use(again, { kind: 'summon', card: 'air-elemental', amount: 20 })],
    triggers: [cue('enter', { kind: 'destroy', who: 'it' })],
  },
};

/** A game that begins with rows of such a minion, and nothing else to do. */
export function setupWith(abilities: object, inRow = 5): Setup {
  const body = { type: 'minion', id: 'made-1', name: 'Grower', rarity: 'common', flavour: '', art: PLAIN_ART };
  const card = madeCardSchema.parse({ ...body, cost: 0, attack: 0, defence: 20, keywords: ['swift'], ...abilities });
  const ruleset = rulesetWith([card]);
  const side = { hand: [], minions: Array(inRow).fill({ card: card.id }) };
  return {
    rulesVersion: ruleset.version,
    ownCards: [card],
    options: onlineOptions(ruleset),
    decks: [{ cards: [] }, { cards: [] }],
    position: { players: [side, side] },
  };
}
