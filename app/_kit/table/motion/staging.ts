import { KEYWORDS, otherSeat, rulesetOf, type CardRef, type GameEvent, type View } from '@/engine';
import type { Spot } from '../input/spots';
import { signed } from '../model/signed';
import type { Beat } from './beat';
import { BOLT_MS, type VisualEffect, EXIT_MS, LUNGE_MS, type EffectTone } from './effects';

export type Cause = Extract<GameEvent, { type: 'played' | 'sprung' | 'invoked' | 'attacked' | 'used' | 'triggered' }>;

interface EventContext {
  before: View;
  view: View;
  /** The play, attack, ability or trigger that is resolving. */
  cause: Cause | undefined;
  next: GameEvent | undefined;
}

const spot = ({ id }: CardRef): Spot => `card:${id}`;

const flash = (at: Spot, tone: EffectTone, text?: string): VisualEffect[] => [
  { type: 'burst', at, tone },
  ...(text ? [{ type: 'float', at, tone, text } as const] : []),
];

/** A bolt that shows which card on the board an effect comes from. Blows, spells and aimed abilities have shown that already. */
function boltFrom(source: CardRef | null, to: Spot, tone: EffectTone, { before, cause }: EventContext): Beat[] {
  const aimedAt = cause && 'target' in cause && cause.target && spot(cause.target);
  if (!source || spot(source) === to || aimedAt === to || cause?.type === 'attacked') return [];
  if (!['minion', 'ritual'].includes(rulesetOf(before).card(source.card).type)) return [];
  return [{ view: before, ms: BOLT_MS, effects: [{ type: 'bolt', at: spot(source), to, tone }] }];
}

/** Lights the card whose ability is about to resolve, and says what the ability does. */
function acting(view: View, source: CardRef, text: string, target: CardRef | null, at = spot(source)): Beat[] {
  const caption = `${rulesetOf(view).card(source.card).name}: ${text}`;
  const lit: Beat = {
    view,
    ms: target ? 200 : 420,
    sound: 'trigger',
    effects: [{ type: 'glow', at, tone: 'gold' }],
    caption,
  };
  if (!target) return [lit];
  return [lit, { view, ms: BOLT_MS, effects: [{ type: 'bolt', at, to: spot(target), tone: 'magic' }] }];
}

/** How one event looks and sounds. */
export function stage(event: GameEvent, moment: EventContext): Beat[] {
  const { before, view, cause, next } = moment;
  const { card } = rulesetOf(view);
  switch (event.type) {
    case 'turn-started':
      return [event.seat === view.viewer ? { view, ms: 700, banner: event.turn, sound: 'turn' } : { view, ms: 150 }];
    case 'timed-out':
      return [{ view, ms: 500, effects: flash(`hero:${event.seat}`, 'gold', 'Out of time') }];
    case 'game-ended':
      return ending(view);
    case 'turn-ended':
    case 'discarded':
      return [{ view, ms: 0 }];

    case 'drew':
      return [{ view, ms: 220, sound: 'draw', entering: event.drawn ? [event.drawn.id] : [] }];
    case 'redrew':
      return [{ view, ms: 350, sound: 'draw', entering: event.hand?.map(({ id }) => id) }];
    case 'tucked':
      return [{ view, ms: 300, sound: 'draw', effects: flash(`deck:${event.seat}`, 'gold', 'Tucked') }];

    case 'played': {
      const shown: Beat[] =
        event.seat === view.viewer ? [] : [{ view, ms: 650, spotlight: event.played, sound: 'draw' }];
      const { type } = card(event.card);
      if (type === 'minion' || type === 'ritual') return [...shown, { view, ms: 0 }];
      const at: Spot = `hero:${event.seat}`;
      const cast: VisualEffect = event.target
        ? { type: 'bolt', at, to: spot(event.target), tone: 'magic' }
        : { type: 'wave', at: 'field', tone: 'magic' };
      return [...shown, { view, ms: BOLT_MS, sound: 'cast', effects: [cast] }];
    }
    case 'set':
      return [{ view, ms: 300, sound: 'draw', effects: flash(`face-down:${event.seat}`, 'magic') }];
    case 'sprung': {
      const { name, text } = card(event.card);
      const at: Spot = `hero:${event.seat}`;
      const effects: VisualEffect[] = [
        event.target ? { type: 'bolt', at, to: spot(event.target), tone: 'harm' } : { type: 'wave', at, tone: 'magic' },
      ];
      return [
        { view, ms: 1200, sound: 'shatter', spotlight: event.sprung, caption: `${name} springs: ${text}` },
        { view, ms: BOLT_MS, effects },
      ];
    }
    case 'invoked':
      return acting(view, event, card(event.card).text, event.target, `power:${event.seat}`);
    case 'attacked': {
      const to: Spot = event.target ? spot(event.target) : `hero:${otherSeat(event.seat)}`;
      return [{ view, ms: LUNGE_MS / 2, sound: 'lunge', effects: [{ type: 'lunge', at: spot(event), to }] }];
    }
    case 'used':
      return acting(view, event, event.text, event.target);
    case 'triggered':
      return acting(view, event, event.text, null);

    case 'entered': {
      const { keywords, play } = card(event.card);
      const effects = flash(spot(event), 'gold', event.minion.actions > 0 ? KEYWORDS.swift.name : undefined);
      const landing: Beat = { view, ms: 360, sound: 'summon', entering: [event.id], effects };
      const arrives = cause?.type === 'played' && cause.id === event.id && keywords.includes('arrival');
      return arrives && next && next.type !== 'triggered'
        ? [landing, ...acting(view, event, play.text, cause.target)]
        : [landing];
    }
    case 'ritual-placed':
      return [{ view, ms: 360, sound: 'summon', entering: [event.id], effects: flash(spot(event), 'gold') }];
    case 'left':
    case 'ritual-left': {
      const returns = event.type === 'left' && event.to === 'hand';
      const exit: VisualEffect = { type: returns ? 'lift' : 'perish', at: spot(event) };
      const effects = [...flash(spot(event), returns ? 'magic' : 'harm'), exit];
      return [
        { view: before, ms: EXIT_MS - 60, sound: returns ? 'cast' : 'death', effects },
        { view, ms: 60, entering: returns ? [event.id] : [] },
      ];
    }
    case 'exhumed':
      return [
        { view, ms: 350, sound: 'cast', entering: [event.id], effects: flash(`graveyard:${event.seat}`, 'magic') },
      ];

    case 'damaged': {
      const at = spot(event);
      const answered = cause?.type === 'attacked' && next?.type === 'damaged';
      const effects: VisualEffect[] = [...flash(at, 'harm', signed(-event.amount)), { type: 'shake', at }];
      return [...boltFrom(event.source, at, 'harm', moment), { view, ms: answered ? 0 : 280, sound: 'hit', effects }];
    }
    case 'life': {
      const at: Spot = `hero:${event.seat}`;
      const tone = event.change < 0 ? 'harm' : 'boon';
      const effects = flash(at, tone, signed(event.change));
      if (tone === 'harm') effects.push({ type: 'shake', at });
      return [
        ...boltFrom(event.source, at, tone, moment),
        { view, ms: 320, sound: tone === 'harm' ? 'hit' : 'boon', effects },
      ];
    }
    case 'nightfall':
      return [
        {
          view,
          ms: 600,
          sound: 'hit',
          effects: flash(`hero:${event.seat}`, 'harm', `Nightfall ${signed(event.change)}`),
        },
      ];
    case 'gained': {
      const tone = event.attackChange + event.defenceChange < 0 ? 'harm' : 'boon';
      const text = `${signed(event.attackChange)}/${signed(event.defenceChange)}`;
      const effects: VisualEffect[] = [{ type: 'float', at: spot(event), tone, text }];
      // A gain for a whole row sends its bolts as it goes, or every end of turn would be a wait.
      effects.push({ type: 'bolt', at: spot(event.source), to: spot(event), tone });
      return [{ view, ms: 240, sound: 'boon', effects }];
    }
    case 'enchanted':
    case 'disenchanted': {
      const added = event.type === 'enchanted';
      const text = `${added ? '' : '− '}${card(event.enchantment.card).name}`;
      return [{ view, ms: 380, sound: added ? 'boon' : 'shatter', effects: flash(spot(event), 'magic', text) }];
    }
    case 'warded':
      return [{ view, ms: 300, sound: 'boon', effects: flash(spot(event), 'gold', 'Ward') }];
    case 'ward-broken':
      return [{ view, ms: 300, sound: 'shatter', effects: flash(spot(event), 'gold', 'Unharmed') }];
    case 'actions':
      return [
        event.source
          ? { view, ms: 300, sound: 'boon', effects: flash(spot(event), 'gold', '+1 action') }
          : { view, ms: 0 },
      ];
    case 'magic':
    case 'charges': {
      const at: Spot = event.type === 'magic' ? `magic:${event.seat}` : spot(event);
      const effects: VisualEffect[] = [{ type: 'float', at, tone: 'magic', text: signed(event.change) }];
      return [...boltFrom(event.source, at, 'magic', moment), { view, ms: event.source ? 280 : 0, effects }];
    }
  }
}

function ending(view: View): Beat[] {
  const winner = view.result?.winner ?? null;
  if (winner === null) return [{ view, ms: 0, sound: 'turn' }];
  const loser = otherSeat(winner);
  const effects: VisualEffect[] = [
    ...flash(`hero:${loser}`, 'harm'),
    { type: 'wave', at: `hero:${loser}`, tone: 'harm' },
  ];
  return [{ view, ms: 600, sound: loser === view.viewer ? 'defeat' : 'victory', effects }];
}
