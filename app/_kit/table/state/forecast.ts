import {
  apply,
  type Command,
  type GameState,
  isWatched,
  type MinionView,
  type Result,
  type Seat,
  type View,
  viewFor,
} from '@/engine';
import type { Choice } from '../input/choices';
import type { Spot } from '../input/spots';
import { signed } from '../model/signed';
import type { EffectTone } from '../motion/effects';

/** What will become of one thing on the table. */
export interface Fate {
  tone: EffectTone;
  /** Its numbers afterwards, if it stays. */
  numbers?: string;
  note?: string;
  exit?: 'dies' | 'returns';
}

export interface Forecast {
  fates: Partial<Record<Spot, Fate>>;
  /** Minions that will enter play, by seat. */
  arrivals: [MinionView[], MinionView[]];
  result: Result | null;
  /** Whether a snare could make it otherwise. */
  unsure: boolean;
}

/** Whether a command, which would lead from `before` to `after`, could spring a snare. */
export function maySpring(before: GameState, { type }: Command, after: GameState): boolean {
  return (
    type !== 'set' && type !== 'redraw' && (isWatched(before) || (after.active === before.active && isWatched(after)))
  );
}

/** Runs a command on what `seat` can see. Of a draw it tells only that there will be one. */
export function forecast(state: GameState, seat: Seat, command: Command): Forecast | null {
  const outcome = apply(state, command);
  if (!outcome.ok) return null;
  const [before, after] = [viewFor(state, seat), viewFor(outcome.state, seat)];
  const fates: Forecast['fates'] = {};
  const arrivals: Forecast['arrivals'] = [[], []];
  const draws: [number, number] = [0, 0];
  for (const event of outcome.events) {
    if (event.type === 'entered') arrivals[event.seat].push(event.minion);
    if (event.type === 'drew') fates[`deck:${event.seat}`] = { tone: 'magic', note: `Draw ${++draws[event.seat]}` };
    if (event.type === 'ritual-left') fates[`card:${event.id}`] = { tone: 'harm', exit: 'dies', note: event.cause };
    if (event.type === 'left') {
      fates[`card:${event.id}`] =
        event.to === 'hand'
          ? { tone: 'magic', exit: 'returns', note: 'Returns' }
          : { tone: 'harm', exit: 'dies', note: 'Dies' };
    }
  }
  for (const side of [0, 1] as const) Object.assign(fates, survivors(before, after, side, arrivals[side]));
  return { fates, arrivals, result: after.result, unsure: maySpring(state, command, outcome.state) };
}

function survivors(before: View, after: View, seat: Seat, arrivals: readonly MinionView[]): Forecast['fates'] {
  const [was, will] = [before.players[seat], after.players[seat]];
  const fates: Forecast['fates'] = {};
  for (const minion of will.minions) {
    const earlier = [...was.minions, ...arrivals].find(({ id }) => id === minion.id);
    const fate = earlier && minionFate(earlier, minion);
    if (fate) fates[`card:${minion.id}`] = fate;
  }
  if (will.life !== was.life) {
    const note = will.life <= 0 ? 'Lethal' : signed(will.life - was.life);
    fates[`hero:${seat}`] = { tone: will.life < was.life ? 'harm' : 'boon', numbers: String(will.life), note };
  }
  if (will.magic !== was.magic) fates[`magic:${seat}`] = { tone: 'magic', numbers: String(will.magic) };
  if (will.ritual && will.ritual.id === was.ritual?.id && will.ritual.charges !== was.ritual.charges) {
    fates[`card:${will.ritual.id}`] = { tone: 'magic', numbers: String(will.ritual.charges), note: 'Charges' };
  }
  return fates;
}

function minionFate(was: MinionView, will: MinionView): Fate | null {
  const note = [
    was.ward !== will.ward && (will.ward ? 'Ward' : 'Ward breaks'),
    was.silenced !== will.silenced && (will.silenced ? 'Silenced' : 'Unsilenced'),
    will.guard && !was.guard && 'Guard',
    will.actions > was.actions && '+1 action',
  ].find((text) => text !== false);
  if (was.attack === will.attack && was.defence === will.defence) return note ? { tone: 'gold', note } : null;
  const worse = will.attack < was.attack || will.defence < was.defence;
  return { tone: worse ? 'harm' : 'boon', numbers: `${will.attack}/${will.defence}`, note };
}

/** What each choice would do to its own target. A finger can't hover, so this is the preview of tapping. */
export function glimpses(state: GameState, seat: Seat, choices: readonly Choice[]): Forecast['fates'] {
  return Object.fromEntries(
    choices.flatMap(({ target, command }) => (target ? [[target, forecast(state, seat, command)?.fates[target]]] : [])),
  );
}
