// The games of a balance report. Each deal is played twice: with the card, and with a blank in its place.
import { LONGEST_TURN } from '../bot/actions';
import { greedyCommand } from '../bot/greedy';
import type { CardSpec } from '../cards/spec';
import { rulesetWith } from '../made/card';
import type { Move } from '../rules/commands';
import { perform } from '../rules/perform';
import { seededRandom } from '../rules/random';
import type { Seat } from '../rules/result';
import { deal, onlineOptions, openingState, plainCopies, type Setup } from '../rules/setup';
import type { GameState } from '../rules/state';
import type { Ruleset } from '../rulesets/ruleset';
import { addTallies, NO_GAMES, type DealTally } from './tally';

/** The card is among the first of its deck, so that nearly every game is evidence. */
const DEALT_WITHIN = 8;
const EARLY_TURN = 6;
const LATE_TURN = 36;
/** A blank is the same card at a cost that nobody can pay, so the two games are alike until it is played. */
export const NEVER_PAID = 9999;

export interface Batch {
  card: CardSpec;
  /** Which of the archetypes holds it. */
  deck: number;
  firstSeed: number;
  deals: number;
}

interface DealtGame {
  state: GameState;
  moves: Move[];
  played: boolean;
  /** A turn that would not end, or triggers that would not. */
  endless: boolean;
}

function dealWith(ruleset: Ruleset, { card, deck }: Batch, seed: number, seat: Seat): Setup {
  const { archetypes } = ruleset;
  const random = seededRandom(seed);
  const listOf = (at: number) => plainCopies(archetypes[at % archetypes.length]?.cards ?? []);
  const [own, other] = [listOf(deck), listOf(seed >>> 1)];
  const setup = deal(
    ruleset,
    seat === 0 ? [own, other] : [other, own],
    { ...onlineOptions(ruleset), redraw: false },
    random,
  );
  const dealt = {
    ...setup.decks[seat],
    cards: setup.decks[seat].cards.with(Math.floor(random() * DEALT_WITHIN), { card: card.id, finish: 'normal' }),
  };
  return { ...setup, decks: seat === 0 ? [dealt, setup.decks[1]] : [setup.decks[0], dealt] };
}

/** The greedy bot plays both seats on the whole position, which is many times as quick as from views. */
function playOut(setup: Setup, { id, type }: CardSpec): DealtGame {
  const state = openingState(setup);
  const course: DealtGame = { state, moves: [], played: false, endless: false };
  for (let inTurn = 0; !state.result && !course.endless; inTurn++) {
    const command = greedyCommand(state, { nodes: 0 });
    const { hand, faceDown } = state.players[state.active];
    course.played ||=
      (command.type === 'play' || (command.type === 'set' && type === 'snare')) &&
      [...hand, ...faceDown].some((held) => held.id === command.card && held.definition.id === id);
    course.moves.push({ author: state.active, command });
    perform(state, command);
    if (command.type === 'end') inTurn = 0;
    course.endless = inTurn > LONGEST_TURN;
  }
  course.endless ||= state.result?.reason === 'trigger-limit';
  return course;
}

function tallyOf(setup: Setup, seat: Seat, withCard: DealtGame, withBlank: DealtGame): DealTally {
  const points = ({ state: { result } }: DealtGame): number =>
    result?.winner === seat ? 1 : result?.winner === 1 - seat ? 0 : 0.5;
  const onlyWithCard = (holds: (course: DealtGame) => boolean): number => Number(holds(withCard) && !holds(withBlank));
  const gain = points(withCard) - points(withBlank);
  const { state, moves, played } = withCard;
  return {
    deals: 1,
    gain,
    squares: gain ** 2,
    played: Number(played),
    earlyKills: onlyWithCard((course) => points(course) === 1 && course.state.turn <= EARLY_TURN),
    stalls: onlyWithCard((course) => course.state.turn >= LATE_TURN),
    endless: onlyWithCard((course) => course.endless),
    // It turned a loss into a win, and the sooner and the more surely the better.
    best: gain === 1 && played ? { merit: state.players[seat].life - state.turn, seat, setup, moves } : null,
  };
}

export function playBatch(batch: Batch): DealTally {
  const { card, firstSeed, deals } = batch;
  const ruleset = rulesetWith([card]);
  // A snare would still be set, so its blank is a spell.
  const { id, name, rarity, flavour } = card;
  const body: CardSpec =
    card.type === 'snare' ? { type: 'spell', id, name, rarity, flavour, cost: 0, cast: { effects: [] } } : card;
  const blank = [{ ...body, cost: NEVER_PAID }];
  let tally = NO_GAMES;
  for (let seed = firstSeed; seed < firstSeed + deals; seed++) {
    const seat = seed % 2 === 0 ? 0 : 1;
    const setup = dealWith(ruleset, batch, seed, seat);
    tally = addTallies(tally, tallyOf(setup, seat, playOut(setup, card), playOut({ ...setup, ownCards: blank }, card)));
  }
  return tally;
}
