import { HIDDEN } from '../cards/hidden';
import type { Seat } from '../rules/result';
import { otherSeat, type GameState, type Minion, type Player } from '../rules/state';
import { costOfUsing } from '../rules/steps';
import { tollOn, type Ruleset } from '../rulesets/ruleset';
import { costFor } from '../rulesets/schools';
import { abilityWorth, promise, triggerWorth } from './worth';

/** What the bot notices about one side of a position, in the order in which `readFeatures` writes it. */
export const FEATURES = [
  'life',
  'lifeRoot',
  'magic',
  'magicRoot',
  'minions',
  'attack',
  'defence',
  'bulk',
  'strongest',
  'abilities',
  'triggers',
  'guards',
  'wards',
  'pressure',
  'threatensLethal',
  'readyAttack',
  'readyLethal',
  'ritual',
  'buriedAttack',
  'deck',
  'cards',
  'handFull',
  'handMinions',
  'handBodies',
  'handPromise',
  'shortfall',
  'snares',
  'armed',
] as const;

export type Feature = (typeof FEATURES)[number];

/** Past these, more of the same makes little difference, and would swamp everything else. */
const ENOUGH = { stat: 14, life: 40, magic: 14, ritualUses: 5, deck: 5 };
const UNSEEN_CARD = { cost: 2, promise: 2 };

function bestAbility(minion: Minion, ruleset: Ruleset): number {
  let best = 0;
  for (const ability of minion.traits.activated) {
    best = Math.max(best, abilityWorth(ability, ruleset) - costOfUsing(minion, ability) / 2);
  }
  return best;
}

function ritualWorth({ ritual }: Player, ruleset: Ruleset): number {
  if (ritual?.card.definition.type !== 'ritual') return 0;
  const { traits, activationCost } = ritual.card.definition;
  let worth = 0;
  for (const trigger of traits.triggers) worth += triggerWorth(trigger, ruleset);
  return worth * Math.min(Math.floor(ritual.charges / Math.max(1, activationCost)), ENOUGH.ritualUses);
}

/** The damage that it takes to get through a player's guards and life. */
function endurance(player: Player): number {
  let total = player.life;
  for (const minion of player.minions) if (minion.traits.guard) total += minion.defence + (minion.ward ? 3 : 1);
  return Math.max(1, total);
}

function readSide(
  { players, ruleset, turn }: GameState,
  seat: Seat,
  acting: boolean,
  out: Float64Array,
  start: number,
): void {
  const player = players[seat];
  let attack = 0;
  let defence = 0;
  let bulk = 0;
  let strongest = 0;
  let abilities = 0;
  let triggers = 0;
  let guards = 0;
  let wards = 0;
  let ready = 0;
  let strikes = 0;
  for (const minion of player.minions) {
    const { traits } = minion;
    const hits = Math.min(minion.attack, ENOUGH.stat);
    const takes = Math.max(0, Math.min(minion.defence, ENOUGH.stat));
    attack += hits * (ruleset.oneStrike ? Math.min(1, traits.actionsPerTurn) : traits.actionsPerTurn);
    defence += takes;
    bulk += Math.sqrt(hits * takes);
    strongest = Math.max(strongest, hits + takes);
    abilities += bestAbility(minion, ruleset);
    for (const trigger of traits.triggers) triggers += triggerWorth(trigger, ruleset);
    if (traits.anchored) wards += (hits + takes) / 12;
    if (traits.guard) guards += takes;
    if (minion.ward) wards += 1 + hits / 3;
    if (acting) ready += hits * minion.actions;
    if (acting && !minion.barred) strikes += hits * (ruleset.oneStrike ? Math.min(1, minion.actions) : minion.actions);
  }

  let handMinions = 0;
  let bodies = 0;
  let promised = 0;
  let costs = 0;
  let held = player.hand;
  let snares = 0;
  let armed = 0;
  let spare = player.magic;
  for (const card of player.faceDown) {
    const { definition } = card;
    if (definition !== HIDDEN && definition.type !== 'snare') {
      held = [...held, card];
      continue;
    }
    const worth = definition === HIDDEN ? UNSEEN_CARD.promise : promise(definition, ruleset);
    snares += worth;
    spare -= definition === HIDDEN ? 1 : costFor(ruleset, player.sorcerer, definition);
    if (spare >= 0) armed += worth;
  }
  for (const { definition, attack, defence } of held) {
    costs += definition === HIDDEN ? UNSEEN_CARD.cost : costFor(ruleset, player.sorcerer, definition);
    promised += definition === HIDDEN ? UNSEEN_CARD.promise : promise(definition, ruleset);
    if (defence <= 0) continue;
    handMinions++;
    bodies += Math.min(attack + defence, 2 * ENOUGH.stat) / 2;
  }

  const life = Math.max(0, Math.min(player.life - tollOn(ruleset, turn + 1), ENOUGH.life));
  const magic = Math.min(player.magic, ENOUGH.magic);
  const toWin = endurance(players[otherSeat(seat)]);
  let at = start;
  out[at++] = life;
  out[at++] = Math.sqrt(life);
  out[at++] = magic;
  out[at++] = Math.sqrt(magic);
  out[at++] = player.minions.length;
  out[at++] = attack;
  out[at++] = defence;
  out[at++] = bulk;
  out[at++] = strongest;
  out[at++] = abilities;
  out[at++] = triggers;
  out[at++] = guards;
  out[at++] = wards;
  out[at++] = Math.min(1, attack / toWin);
  out[at++] = attack >= toWin ? 1 : 0;
  out[at++] = ready;
  out[at++] = strikes >= toWin ? 1 : 0;
  out[at++] = ritualWorth(player, ruleset);
  out[at++] = Math.min(player.graveyard.at(-1)?.attack ?? 0, ENOUGH.stat);
  out[at++] = Math.min(player.deck.length, ENOUGH.deck);
  out[at++] = held.length;
  out[at++] = player.hand.length === ruleset.handLimit && player.deck.length > 0 ? 1 : 0;
  out[at++] = handMinions;
  out[at++] = bodies;
  out[at++] = promised;
  out[at++] = Math.max(0, costs - magic);
  out[at++] = snares;
  out[at] = armed;
}

/** Writes the features of `seat`, then its opponent's. Unspent actions count only if the seat is still `acting`. */
export function readFeatures(state: GameState, seat: Seat, acting: boolean, out: Float64Array): void {
  readSide(state, seat, acting, out, 0);
  readSide(state, otherSeat(seat), false, out, FEATURES.length);
}
