import { seededRandom } from '@/engine';

/** Everything is drawn on a whole card's canvas, so that a full-art copy can bleed to the edge. */
export const WIDTH = 500;
export const HEIGHT = 700;

/** The middle of the art window, where the subject stands. */
export const FOCUS = { x: 250, y: 222 };

/** A whole number from `least` to `most`, from a seeded source. */
export type Roll = (least: number, most: number) => number;

/** A name seeds the scatter of trees and sparks, so that a picture is the same at every build. */
export function rollFor(name: string): Roll {
  const random = seededRandom([...name].reduce((hash, letter) => (hash * 31 + letter.charCodeAt(0)) >>> 0, 7));
  return (least, most) => Math.round(least + random() * (most - least));
}

type Attributes = Record<string, string | number>;
type Stop = [offset: number, colour: string, opacity?: number];

export function tag(name: string, attributes: Attributes, ...children: string[]): string {
  const list = Object.entries(attributes).map(
    ([key, value]) => ` ${key}="${typeof value === 'number' ? Number(value.toFixed(3)) : value}"`,
  );
  return `<${name}${list.join('')}${children.length ? `>${children.join('')}</${name}>` : '/>'}`;
}

export function picture(...layers: string[]): string {
  const canvas = { width: WIDTH, height: HEIGHT, viewBox: `0 0 ${WIDTH} ${HEIGHT}` };
  return tag('svg', { xmlns: 'http://www.w3.org/2000/svg', ...canvas }, ...layers);
}

export function path(d: string, attributes: Attributes): string {
  return tag('path', { d, ...attributes });
}

export function stroke(colour: string, width: number, opacity = 1): Attributes {
  return { fill: 'none', stroke: colour, 'stroke-width': width, 'stroke-linejoin': 'round', opacity };
}

export function wash(fill: string): string {
  return tag('rect', { width: WIDTH, height: HEIGHT, fill });
}

function stops(list: Stop[]): string[] {
  return list.map(([offset, colour, opacity = 1]) =>
    tag('stop', { offset, 'stop-color': colour, 'stop-opacity': opacity }),
  );
}

export function linear(id: string, [x1, y1, x2, y2]: [number, number, number, number], ...list: Stop[]): string {
  return tag('linearGradient', { id, gradientUnits: 'userSpaceOnUse', x1, y1, x2, y2 }, ...stops(list));
}

export function radial(id: string, [cx, cy, r]: [number, number, number], ...list: Stop[]): string {
  return tag('radialGradient', { id, gradientUnits: 'userSpaceOnUse', cx, cy, r }, ...stops(list));
}

export function times(count: number, draw: (index: number) => string): string {
  return Array.from({ length: count }, (_, index) => draw(index)).join('');
}

/** The point at a distance from the origin, in a direction given in degrees clockwise from straight up. */
export function polar(radius: number, degrees: number): string {
  const angle = (degrees * Math.PI) / 180;
  return `${(radius * Math.sin(angle)).toFixed(1)} ${(-radius * Math.cos(angle)).toFixed(1)}`;
}

export function sparkle(x: number, y: number, size: number): string {
  return `M${x} ${y - size}Q${x} ${y} ${x + size} ${y}Q${x} ${y} ${x} ${y + size}Q${x} ${y} ${x - size} ${y}Q${x} ${y} ${x} ${y - size}Z`;
}
