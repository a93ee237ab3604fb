import { HUES, type Hue, type Shades } from './hues';
import { outlineOf } from './icons';
import { LIGHTS } from './lights';
import { SCENES, type Scene } from './scenes';
import { WIDTH, linear, path, radial, rollFor, tag, times, type Roll } from './svg';

/** The country of one chapter of the campaign. */
export interface Land {
  sky: Hue;
  ground: Hue;
  /** Of its moon and its fireflies. */
  glow: Hue;
  /** From the horizon to the foreground. */
  planes: Scene[];
  /** The names of icons at game-icons.net, which stand against the sky from left to right. */
  landmarks: string[];
}

interface Canvas {
  width: number;
  height: number;
}

export const MAP_SHAPES = { wide: { width: 1500, height: 720 }, tall: { width: 600, height: 1400 } };

const HORIZON = 300;
const ICON_SIZE = 512;
const LANDMARK_SIZE = 130;

const mix = (from: string, to: string, share: number): string =>
  `#${times(3, (channel) => {
    const [a = 0, b = 0] = [from, to].map((colour) => parseInt(colour.slice(1 + channel * 2, 3 + channel * 2), 16));
    return Math.round(a + (b - a) * share)
      .toString(16)
      .padStart(2, '0');
  })}`;

function paintSky(canvas: Canvas, sky: Shades, glow: Shades, roll: Roll): string {
  const moon = { x: canvas.width * 0.74, y: HORIZON - 125 };
  const star = (): string =>
    tag('circle', {
      cx: roll(0, canvas.width),
      cy: roll(0, HORIZON - 60),
      r: roll(6, 18) / 10,
      fill: sky.glint,
      opacity: roll(20, 80) / 100,
    });
  return (
    linear('sky', [0, 0, 0, HORIZON], [0, sky.deep], [0.55, sky.dark], [1, sky.mid]) +
    radial('halo', [moon.x, moon.y + 60, 520], [0, glow.light, 0.75], [0.4, glow.mid, 0.3], [1, glow.mid, 0]) +
    tag('rect', { ...canvas, fill: 'url(#sky)' }) +
    times(canvas.width / 12, star) +
    tag('rect', { ...canvas, fill: 'url(#halo)' }) +
    tag('g', { transform: `translate(${moon.x} ${moon.y}) scale(0.55)` }, LIGHTS.moon(glow, roll))
  );
}

function paintLandmarks({ width }: Canvas, names: string[], fill: string): string {
  const place = (name: string, index: number): string => {
    const x = (width * 0.9 * (index + 0.97)) / (names.length + 0.62) - LANDMARK_SIZE / 2;
    return path(outlineOf(name), {
      fill,
      transform: `translate(${x} ${HORIZON + 30 - LANDMARK_SIZE}) scale(${LANDMARK_SIZE / ICON_SIZE})`,
    });
  };
  return names.map(place).join('');
}

/** Nearer planes are larger and darker. Each pales towards its foot, which reads as mist. */
function paintPlanes(canvas: Canvas, land: Land, roll: Roll): string[] {
  const [sky, ground] = [HUES[land.sky], HUES[land.ground]];
  const count = Math.round((canvas.height - HORIZON) / 70);
  return Array.from({ length: count + 1 }, (_, index) => {
    const near = index / count;
    const scene = land.planes[Math.round(near * (land.planes.length - 1))] ?? 'dunes';
    const [y, scale] = [HORIZON + (canvas.height - HORIZON) * near ** 1.25, 0.5 + near * 0.5];
    const top = mix(mix(sky.dark, ground.dark, Math.min(1, near * 2)), ground.deep, 0.15 + near * 0.85);
    const mist = mix(top, mix(sky.light, ground.mid, Math.min(1, near * 1.6)), 0.55 - near * 0.3);
    const shift = roll(0, WIDTH);
    const panel = (at: number): string =>
      path(SCENES[scene](0, roll, Math.min(index, 2)), { transform: `translate(${at * WIDTH - shift})` });
    return (
      linear(`plane${index}`, [0, -30, 0, 130], [0, top], [1, mist]) +
      (index === 1 ? paintLandmarks(canvas, land.landmarks, top) : '') +
      tag(
        'g',
        { fill: `url(#plane${index})`, transform: `translate(0 ${y}) scale(${scale})` },
        times(Math.ceil(canvas.width / scale / WIDTH) + 1, panel),
      )
    );
  });
}

function paintFireflies({ width, height }: Canvas, glow: Shades, roll: Roll): string {
  const firefly = (): string => {
    const [cx, cy, r] = [roll(0, width), roll(HORIZON, height), roll(10, 24) / 10];
    return (
      tag('circle', { cx, cy, r: r * 4, fill: glow.light, opacity: 0.12 }) +
      tag('circle', { cx, cy, r, fill: glow.glint, opacity: roll(40, 95) / 100 })
    );
  };
  return times(45, firefly);
}

/** A landscape from the same scenery as the cards, for the campaign's road to cross. */
export function paintMap(land: Land, canvas: Canvas): string {
  const roll = rollFor(land.landmarks.join());
  return tag(
    'svg',
    { xmlns: 'http://www.w3.org/2000/svg', ...canvas, viewBox: `0 0 ${canvas.width} ${canvas.height}` },
    paintSky(canvas, HUES[land.sky], HUES[land.glow], roll),
    ...paintPlanes(canvas, land, roll),
    paintFireflies(canvas, HUES[land.glow], roll),
  );
}
