import { centreOf, elementAt, type Spot } from '../input/spots';

export type EffectTone = 'harm' | 'boon' | 'magic' | 'gold';

/** A passing flourish. Effects only decorate: the scene that React draws is right without them. */
export type VisualEffect =
  | { type: 'lunge'; at: Spot; to: Spot }
  | { type: 'bolt'; at: Spot; to: Spot; tone: EffectTone }
  | { type: 'float'; at: Spot; text: string; tone: EffectTone }
  | { type: 'burst' | 'glow' | 'wave'; at: Spot; tone: EffectTone }
  | { type: 'shake' | 'perish' | 'lift'; at: Spot };

export const LUNGE_MS = 460;
export const BOLT_MS = 240;
export const EXIT_MS = 380;
const SPARKS = 6;

export const prefersStillness = (): boolean => matchMedia('(prefers-reduced-motion: reduce)').matches;

/** Plays an effect with the Web Animations API, on properties that the compositor can animate alone. */
export function playEffect(table: HTMLElement, effect: VisualEffect): void {
  const element = effect.at === 'field' ? table.querySelector<HTMLElement>('.mat') : elementAt(table, effect.at);
  if (!element) return;
  const still = prefersStillness();
  switch (effect.type) {
    case 'float':
      return float(spawn(table, element, 'fx-number', effect.tone), effect.text, still);
    case 'glow':
      return fleeting(spawn(table, element, 'fx-glow', effect.tone), { opacity: [0, 1, 1, 0] }, 700);
    case 'perish':
      return exit(element, still ? {} : { scale: [1, 1.06, 0.6], rotate: ['0deg', '-3deg', '9deg'] });
    case 'lift':
      return exit(element, still ? {} : { scale: [1, 1.2, 1.35] });
    default:
      if (!still) playMovement(table, element, effect);
  }
}

function playMovement(table: HTMLElement, element: HTMLElement, effect: VisualEffect): void {
  switch (effect.type) {
    case 'shake':
      element.animate({ rotate: ['0deg', '-5deg', '4deg', '-2deg', '0deg'], scale: [1, 0.92, 1] }, 300);
      return;
    case 'wave':
      return fleeting(spawn(table, element, 'fx-ring', effect.tone), { scale: [0.5, 7], opacity: [0.8, 0] }, 650);
    case 'burst':
      return burst(table, element, effect.tone);
    case 'lunge':
    case 'bolt': {
      const target = elementAt(table, effect.to);
      if (!target || target === element) return;
      const [from, to] = [centreOf(table, element), centreOf(table, target)];
      const along = (share: number): string => `${(to.x - from.x) * share}px ${(to.y - from.y) * share}px`;
      if (effect.type === 'lunge') return lunge(element, along);
      const flight = { translate: [along(0), along(1)], scale: [0.6, 1.2], easing: 'ease-in' };
      return fleeting(spawn(table, element, 'fx-bolt', effect.tone), flight, BOLT_MS);
    }
    default:
      return;
  }
}

function spawn(table: HTMLElement, over: Element, className: string, tone: EffectTone): HTMLElement {
  // A minion may be in the middle of a lunge, so this takes its place in the row.
  const { x, y } = centreOf(table, over.closest('.minion') ?? over);
  const particle = document.createElement('div');
  particle.className = className;
  particle.dataset.tone = tone;
  particle.dataset.over = over.className;
  particle.style.cssText = `left:${x}px;top:${y}px`;
  table.querySelector('.fx-layer')?.append(particle);
  return particle;
}

function fleeting(particle: HTMLElement, frames: PropertyIndexedKeyframes, duration: number): void {
  const animation = particle.animate(frames, duration);
  animation.onfinish = animation.oncancel = () => particle.remove();
}

function float(particle: HTMLElement, text: string, still: boolean): void {
  particle.textContent = text;
  const movement = still ? {} : { scale: [0.3, 1.25, 1, 1], translate: ['0 0', '0 0', '0 -15%', '0 -50%'] };
  fleeting(particle, { opacity: [0, 1, 1, 0], ...movement, offset: [0, 0.12, 0.7, 1] }, 1000);
}

function exit(element: HTMLElement, movement: PropertyIndexedKeyframes): void {
  // `endDelay` keeps the card hidden until React removes it. The animation still ends, in case the move is undone.
  element.animate({ opacity: [1, 0.9, 0], ...movement }, { duration: EXIT_MS, endDelay: 250, fill: 'forwards' });
}

function lunge(element: HTMLElement, along: (share: number) => string): void {
  element.parentElement?.animate({ zIndex: [7, 7] }, LUNGE_MS);
  element.animate(
    [
      { translate: along(0), scale: 1, easing: 'ease-out' },
      { translate: along(-0.08), scale: 1.14, offset: 0.25, easing: 'ease-in' },
      { translate: along(0.78), scale: 1.08, offset: 0.52, easing: 'ease-out' },
      { translate: along(0), scale: 1 },
    ],
    LUNGE_MS,
  );
}

function burst(table: HTMLElement, element: HTMLElement, tone: EffectTone): void {
  const ring = spawn(table, element, 'fx-ring', tone);
  fleeting(ring, { scale: [0.3, 1.5], opacity: [1, 0], easing: 'ease-out' }, 520);
  for (let index = 0; index < SPARKS; index++) {
    const spark = ring.cloneNode();
    if (!(spark instanceof HTMLElement)) return;
    spark.className = 'fx-spark';
    ring.after(spark);
    const angle = ((index + Math.random()) / SPARKS) * 2 * Math.PI;
    const reach = 6 + Math.random() * 7;
    const end = `${Math.cos(angle) * reach}em ${Math.sin(angle) * reach}em`;
    fleeting(spark, { translate: ['0 0', end], scale: [1.3, 0.2], opacity: [1, 1, 0], easing: 'ease-out' }, 620);
  }
}
