// How near a player is to a kill with the cards that they hold and may draw. It is an estimate from what the cards say,
// quick enough for every position of a search. Only the search itself ever claims a win.
import type { CardDefinition } from '../cards/definition';
import { HIDDEN } from '../cards/hidden';
import type { Seat } from '../rules/result';
import { type Card, type GameState, otherSeat, type Player } from '../rules/state';
import { incomeOn, type Ruleset } from '../rulesets/ruleset';
import { remembered } from './worth';

/** What a card adds to a kill in the turn that it is played. */
interface Part {
  /** Equal for equal parts. Sums of these name sets of parts. */
  readonly key: number;
  readonly cost: number;
  /** The attack of a minion that can strike at once. */
  readonly body: number;
  readonly plus: number;
  readonly times: number;
  readonly strikes: number;
  readonly burn: number;
}

/** The chance of assembling a kill, less for each draw that it takes, and what the kill will cost. */
interface Prospect {
  readonly chance: number;
  readonly cost: number;
}

/** What a kill is still worth after one more draw, or one more magic, of waiting. */
const WAIT = { draw: 0.82, magic: 0.9 };
const MOST_MISSING = 2;
/** The chance that a row lives through the opponent's turn, and that a guard can be got out of the way. */
const ROW_SURVIVES = 0.35;
const GUARD_FALLS = 0.75;
const HOPELESS: Prospect = { chance: 0, cost: 0 };

export const partOf = remembered((card: CardDefinition, { oneStrike }: Ruleset): Part | null => {
  const { effects } = card.play;
  const change = card.type === 'enchantment' ? card.modifiers?.attack : undefined;
  const extra = card.type === 'enchantment' ? card.traits.actionsPerTurn + Number(effects[0]?.kind === 'ready') : 0;
  const burns = effects.filter(({ kind, who, amount }) => kind === 'life' && who.side !== 'friend' && amount < 0);
  const part = {
    cost: card.cost,
    body: card.type === 'minion' && card.swift && !oneStrike ? card.attack : 0,
    plus: change?.times === 1 ? Math.max(0, change.plus) : 0,
    times: Math.max(1, change?.times ?? 1),
    strikes: oneStrike ? 0 : Math.max(0, extra),
    burn: -burns.reduce((sum, { amount }) => sum + amount, 0),
  };
  const key = Object.values(part).reduce((hash, value) => Math.imul(hash ^ (hash >>> 15) ^ value, 0x9e3779b1), 1);
  return part.body + part.plus + part.strikes + part.burn > 0 || part.times > 1 ? { key, ...part } : null;
});

function partsIn(cards: readonly Card[], ruleset: Ruleset, parts: Part[] = []): Part[] {
  for (const { definition } of cards) {
    const part = partOf(definition, ruleset);
    if (part) parts.push(part);
  }
  return parts;
}

/** Every enchantment goes on the strongest attacker, with those that add before those that multiply. */
function damageOf(parts: readonly Part[], row: readonly number[] = []): number {
  let [strongest, total, plus, times, strikes] = [0, 0, 0, 1, 1];
  for (const attack of row) [strongest, total] = [Math.max(strongest, attack), total + attack];
  for (const part of parts) {
    strongest = Math.max(strongest, part.body);
    total += part.body + part.burn;
    plus += part.plus;
    times *= part.times;
    strikes += part.strikes;
  }
  return strongest === 0 ? total : total - strongest + (strongest + plus) * times * strikes;
}

/** Infinite if no choice of the parts kills. */
function cheapestKill(parts: readonly Part[], life: number, row?: readonly number[]): number {
  if (damageOf(parts, row) < life) return Infinity;
  // Leaves out whatever the kill can do without, the dearest first.
  let needed = parts.toSorted((a, b) => b.cost - a.cost);
  for (let at = 0; at < needed.length;) {
    const fewer = needed.toSpliced(at, 1);
    if (damageOf(fewer, row) >= life) needed = fewer;
    else at++;
  }
  return needed.reduce((sum, { cost }) => sum + cost, 0);
}

function prospect(
  held: readonly Part[],
  undrawn: readonly Part[],
  deckSize: number,
  life: number,
  missing: number,
): Prospect {
  const cost = cheapestKill(held, life);
  if (cost < Infinity) return { chance: 1, cost };
  if (missing === 0 || damageOf([...held, ...undrawn]) < life) return HOPELESS;
  let [outs, chances, costs] = [0, 0, 0];
  for (const [at, part] of undrawn.entries()) {
    const next = prospect([...held, part], undrawn.toSpliced(at, 1), deckSize - 1, life, missing - 1);
    outs += Number(next.chance > 0);
    chances += next.chance;
    costs += next.chance * next.cost;
  }
  // Each draw is one of the outs, or else leaves things as they were.
  return outs === 0
    ? HOPELESS
    : { chance: (WAIT.draw * chances) / (deckSize - WAIT.draw * (deckSize - outs)), cost: costs / chances };
}

const MOST_REMEMBERED = 20_000;
const prospects = new Map<number, Prospect>();

function knownProspect(held: Part[], undrawn: Part[], deckSize: number, life: number): Prospect {
  const keyOf = (parts: Part[]): number => parts.reduce((sum, { key }) => (sum + key) | 0, 0);
  const key = (keyOf(held) ^ Math.imul(life * 64 + deckSize, 0x85ebca6b)) * 2 ** 21 + (keyOf(undrawn) >>> 11);
  let known = prospects.get(key);
  if (!known) {
    if (prospects.size === MOST_REMEMBERED) prospects.clear();
    // Sorted, so that the answer does not depend on which order of the same cards was met first.
    const sorted = (parts: Part[]): Part[] => parts.toSorted((a, b) => a.key - b.key);
    prospects.set(key, (known = prospect(sorted(held), sorted(undrawn), deckSize, life, MOST_MISSING)));
  }
  return known;
}

const heldBy = ({ hand, faceDown }: Player, ruleset: Ruleset): Part[] =>
  partsIn(faceDown, ruleset, partsIn(hand, ruleset));

/** From 0 to 1. `undrawn` is the seat's deck in any order, for a state that hides it. */
export function threatOf({ players, ruleset, turn }: GameState, seat: Seat, undrawn?: readonly Card[]): number {
  const [player, enemy] = [players[seat], players[otherSeat(seat)]];
  const held = heldBy(player, ruleset);
  if (held.length === 0) return 0;
  const deck = undrawn ?? player.deck;
  const income = incomeOn(ruleset, turn + 2);
  const affordable = (cost: number, turns: number): number =>
    WAIT.magic ** Math.max(0, cost - player.magic - income * turns);

  const { chance, cost } = knownProspect(held, partsIn(deck, ruleset), deck.length, enemy.life);
  const justDrawn = player.hand.filter(({ definition }) => definition === HIDDEN).length;
  const draws = chance === 1 ? 0 : justDrawn - Number(player.hand.length === ruleset.handLimit);
  const alone = Math.min(1, chance / WAIT.draw ** draws) * affordable(cost, 2 - chance);

  const row = player.minions.map(({ attack }) => attack);
  const withRow =
    damageOf([], row) < enemy.life ? ROW_SURVIVES * affordable(cheapestKill(held, enemy.life, row), 1) : 0;
  return Math.max(alone, withRow) * (enemy.minions.some(({ traits }) => traits.guard) ? GUARD_FALLS : 1);
}

/** Whether the active player's cards may well kill this turn, so that it is worth searching for the way. */
export function mayKillNow({ players, ruleset, active }: GameState): boolean {
  const player = players[active];
  const row = player.minions.flatMap(({ attack, actions, barred }) => (actions > 0 && !barred ? attack : []));
  return cheapestKill(heldBy(player, ruleset), players[otherSeat(active)].life, row) <= player.magic;
}
