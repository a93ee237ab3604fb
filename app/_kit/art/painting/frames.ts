import type { CardDefinition } from '@/engine';
import { type Hue, HUES, type Shades } from './hues';
import { outlineOf } from './icons';
import { LIGHTS } from './lights';
import { linear, path, picture, radial, sparkle, stroke, tag, times } from './svg';

type FrameType = CardDefinition['type'];

/** Each type has a window of its own shape as well as a colour, so that colour is never the only sign. */
const FRAMES: Record<FrameType, { body: Shades; metal: Shades; window: string }> = {
  minion: { body: HUES.sand, metal: HUES.gold, window: 'M36 410V150C36 70 130 30 250 30S464 70 464 150V410Z' },
  spell: { body: HUES.azure, metal: HUES.steel, window: 'M36 410V72L74 34H426L464 72V410Z' },
  enchantment: {
    body: HUES.violet,
    metal: HUES.bone,
    window: 'M36 410V190Q36 126 84 110Q92 56 170 52Q222 48 250 22Q278 48 330 52Q408 56 416 110Q464 126 464 190V410Z',
  },
  ritual: { body: HUES.teal, metal: HUES.sand, window: 'M122 410A212 212 0 1 1 378 410Z' },
  snare: {
    body: HUES.blood,
    metal: HUES.steel,
    window: 'M36 410V96L72 34L116 74L160 34L205 74L250 34L295 74L340 34L384 74L428 34L464 96V410Z',
  },
};

const EDGE = 'M34 7H466A27 27 0 0 1 493 34V666A27 27 0 0 1 466 693H34A27 27 0 0 1 7 666V34A27 27 0 0 1 34 7Z';
const BANNER = 'M44 380Q250 366 456 380L484 412 456 446Q250 434 44 446L16 412Z';
const SCROLL = 'M56 452H444Q460 452 460 468V626Q460 652 434 652H66Q40 652 40 626V468Q40 452 56 452Z';
const CURL = 'M22 96C24 50 50 24 96 22M34 62C30 40 40 30 62 34 50 38 52 50 44 44 50 52 38 50 34 62';
const CORNERS = ['scale(1)', 'matrix(-1 0 0 1 500 0)', 'matrix(1 0 0 -1 0 700)', 'rotate(180 250 350)'];
const INK = '#0b0709';

function polish({ glint, light, mid, dark }: Shades): string {
  return linear(
    'metal',
    [0, 0, 420, 720],
    [0, glint],
    [0.14, mid],
    [0.3, light],
    [0.46, dark],
    [0.6, light],
    [0.78, mid],
    [1, dark],
  );
}

/** A raised strip of metal along an outline. */
function moulding(outline: string, width: number): string {
  return (
    path(outline, stroke(INK, width + 5)) +
    path(outline, stroke('url(#metal)', width)) +
    path(outline, stroke('#fff', 1, 0.35))
  );
}

function curls(): string {
  return CORNERS.map((transform) => path(CURL, { ...stroke('url(#metal)', 3, 0.9), transform })).join('');
}

function banner(body: Shades, opacity: number): string {
  return (
    linear('cloth', [0, 0, 500, 0], [0, body.deep], [0.5, body.dark], [1, body.deep]) +
    path(BANNER, { fill: INK, opacity: 0.45, transform: 'translate(0 9)' }) +
    path(BANNER, { fill: 'url(#cloth)', opacity }) +
    moulding(BANNER, 4)
  );
}

function lattice(colour: string): string {
  const tile = { id: 'lattice', width: 22, height: 22, patternUnits: 'userSpaceOnUse' };
  return tag('pattern', tile, path('M11 0 22 11 11 22 0 11Z', stroke(colour, 1, 0.22)));
}

export function paintFrame(type: FrameType): string {
  const { body, metal, window } = FRAMES[type];
  return picture(
    polish(metal),
    linear('body', [0, 0, 160, 700], [0, body.dark], [0.55, body.dark], [1, body.deep]),
    radial('paper', [250, 540, 260], [0, '#f8edd2'], [0.7, '#e9d5aa'], [1, '#c7a873']),
    lattice(body.light),
    path(EDGE + window, { fill: 'url(#body)', 'fill-rule': 'evenodd' }),
    path(EDGE + window, { fill: 'url(#lattice)', 'fill-rule': 'evenodd' }),
    path(window, stroke(INK, 24, 0.35)),
    curls(),
    moulding(window, 7),
    moulding(EDGE, 9),
    path(SCROLL, { fill: 'url(#paper)' }),
    moulding(SCROLL, 3),
    banner(body, 1),
  );
}

/** Only a rim and a shade for the text, so that the illustration reaches the edge. */
export function paintOpenFrame(type: FrameType, secret: boolean): string {
  const { body, metal } = FRAMES[type];
  const prism = linear(
    'metal',
    [0, 0, 500, 700],
    [0, '#ffe9a8'],
    [0.16, '#ff7ab0'],
    [0.33, '#a98bff'],
    [0.5, '#63e0ff'],
    [0.66, '#9dffb0'],
    [0.83, '#ffd166'],
    [1, '#ff7ab0'],
  );
  return picture(
    secret ? prism : polish(metal),
    linear('shade', [0, 400, 0, 700], [0, INK, 0], [0.3, INK, 0.5], [1, INK, 0.75]),
    path(EDGE, { fill: 'url(#shade)' }),
    curls(),
    secret ? moulding(EDGE, 11) + banner(HUES.shadow, 0.92) : path(EDGE, stroke('url(#metal)', 4)) + banner(body, 0.55),
    secret ? path(sparkle(250, 24, 24) + sparkle(24, 250, 20) + sparkle(476, 250, 20), { fill: '#fff' }) : '',
  );
}

/** A legendary wears a gold wreath and a crown over whichever frame it has. */
export function paintLaurels(): string {
  const gilt = { fill: 'url(#metal)', stroke: INK, 'stroke-width': 3, 'stroke-linejoin': 'round' };
  const leaf = (x: number, y: number, turn: number, size: number): string =>
    path('M0 0C-17-14-13-40 0-56 13-40 17-14 0 0V-34', {
      ...gilt,
      transform: `translate(${x} ${y}) rotate(${turn}) scale(${size})`,
    });
  const branch = times(6, (rung) => {
    const step = 5 - rung;
    const [x, y] = [30 + rung ** 2 * 0.7, 378 - step * 32];
    return leaf(x, y, 38, 1 - step * 0.07) + leaf(x, y, -12, 1 - step * 0.07);
  });
  const { glint, light, mid } = HUES.gold;
  return picture(
    linear('metal', [0, 60, 0, -56], [0, mid], [0.55, mid], [0.8, light], [1, glint]),
    branch,
    tag('g', { transform: 'matrix(-1 0 0 1 500 0)' }, branch),
    path('M-44 0-58-38-26-22 0-54 26-22 58-38 44 0Q0-10-44 0Z', { ...gilt, transform: 'translate(250 58)' }),
    path('M250 24 258 36 250 48 242 36Z', { fill: '#e0332f', stroke: INK, 'stroke-width': 2 }),
  );
}

export interface BackDesign {
  cloth: Hue;
  metal: Hue;
  /** The name of an icon. */
  emblem: string;
}

const WINE = { mid: '#6a2748', dark: '#33142f', deep: '#130816' };
const FLAME = tag(
  'g',
  { transform: 'translate(116 220) scale(4.2)' },
  path('M33 13c1 9 10 13 10 23a11 11 0 0 1-22 0c0-5 3-8 5-11 0 3 1 4 2 5 0-7 1-12 5-17Z', { fill: '#f28a3c' }),
  path('M32 29c2 4 6 6 6 11a6 6 0 0 1-12 0c0-4 4-6 6-11Z', { fill: '#ffe9b5' }),
);

/** Without a design, the usual back. */
export function paintBack(design?: BackDesign): string {
  const metal = HUES[design?.metal ?? 'gold'];
  const cloth = design ? HUES[design.cloth] : WINE;
  let rune = 0;
  return picture(
    polish(metal),
    radial('body', [250, 350, 430], [0, cloth.mid], [0.5, cloth.dark], [1, cloth.deep]),
    radial('shine', [0, 0, 330], [0, metal.light, 0.8], [1, metal.mid, 0]),
    lattice(metal.mid),
    path(EDGE, { fill: 'url(#body)' }),
    path(EDGE, { fill: 'url(#lattice)' }),
    path('M70 36H430Q434 66 464 70V630Q434 634 430 664H70Q66 634 36 630V70Q66 66 70 36Z', stroke('url(#metal)', 3)),
    tag(
      'g',
      { transform: 'translate(250 350)' },
      times(24, (index) =>
        path(`M-14 0L0 ${index % 2 ? -240 : -300}L14 0Z`, { fill: 'url(#shine)', transform: `rotate(${index * 15})` }),
      ),
      LIGHTS.sigil({ ...metal, glint: metal.light }, (_, most) => rune++ % (most + 1)),
    ),
    path('M250 216 384 350 250 484 116 350Z', { fill: cloth.deep }),
    moulding('M250 216 384 350 250 484 116 350Z', 10),
    design ? path(outlineOf(design.emblem), { fill: metal.light, transform: 'translate(186 286) scale(0.25)' }) : FLAME,
    path(sparkle(250, 96, 30) + sparkle(250, 604, 30), { fill: metal.light }),
    curls(),
    moulding(EDGE, 9),
  );
}
