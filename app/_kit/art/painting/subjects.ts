import type { Shades } from './hues';
import { outlineOf } from './icons';
import { FOCUS, linear, path, stroke, tag } from './svg';

const ICON_SIZE = 512;
const SCALE = 0.57;

/** A subject alone and flat, to be chosen from many. */
export function paintIcon(name: string): string {
  const canvas = { xmlns: 'http://www.w3.org/2000/svg', viewBox: `0 0 ${ICON_SIZE} ${ICON_SIZE}` };
  return tag('svg', canvas, path(outlineOf(name), { fill: '#ead9b5' }));
}

/** A pale icon on a disc of one colour. */
export function paintEmblem(name: string, { glint, light, mid, dark, deep }: Shades): string {
  const centre = { cx: ICON_SIZE / 2, cy: ICON_SIZE / 2 };
  return tag(
    'svg',
    { xmlns: 'http://www.w3.org/2000/svg', viewBox: `0 0 ${ICON_SIZE} ${ICON_SIZE}` },
    linear('disc', [0, 0, 0, ICON_SIZE], [0, mid], [1, dark]),
    tag('circle', { ...centre, r: 254, fill: deep }),
    tag('circle', { ...centre, r: 222, fill: 'url(#disc)', stroke: light, 'stroke-width': 22 }),
    path(outlineOf(name), { fill: glint, transform: 'translate(92 92) scale(0.64)' }),
  );
}

/** Turns a flat icon into a lit relief: a halo, an inked edge with thickness, and a bevel from offset copies. */
export function paintSubject(name: string, made: Shades, sky: Shades): string {
  const copy = (attributes: Record<string, string | number>): string => tag('use', { href: '#subject', ...attributes });
  const corner = (ICON_SIZE * SCALE) / 2;
  return tag(
    'g',
    { transform: `translate(${FOCUS.x - corner} ${FOCUS.y - corner}) scale(${SCALE})` },
    tag('defs', {}, path(outlineOf(name), { id: 'subject' })),
    tag('clipPath', { id: 'inside' }, copy({})),
    tag(
      'filter',
      { id: 'halo', x: -0.3, y: -0.3, width: 1.6, height: 1.6 },
      tag('feGaussianBlur', { stdDeviation: 20 }),
    ),
    linear('body', [170, 20, 330, 500], [0, made.glint], [0.28, made.light], [0.68, made.mid], [1, made.dark]),
    linear('rim', [0, 0, 200, 512], [0, '#fff'], [0.6, made.glint], [1, sky.light]),
    copy({ ...stroke(made.light, 40, 0.8), filter: 'url(#halo)' }),
    copy({ ...stroke(made.deep, 15), fill: made.deep, x: 4, y: 9 }),
    copy({ ...stroke(made.deep, 12), fill: made.deep }),
    copy({ ...stroke(made.dark, 4), fill: made.dark, x: 2, y: 5 }),
    copy({ fill: 'url(#rim)' }),
    tag(
      'g',
      { 'clip-path': 'url(#inside)' },
      copy({ fill: 'url(#body)', x: 3, y: 5 }),
      copy({ ...stroke(made.dark, 16, 0.2), x: -7, y: -10 }),
    ),
  );
}
