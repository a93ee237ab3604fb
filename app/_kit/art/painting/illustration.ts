import { HUES, type Hue, type Shades } from './hues';
import { LIGHTS, type LightName } from './lights';
import { SCENES, type Scene } from './scenes';
import { paintSubject } from './subjects';
import {
  FOCUS,
  HEIGHT,
  WIDTH,
  linear,
  path,
  picture,
  radial,
  rollFor,
  sparkle,
  stroke,
  tag,
  times,
  wash,
  type Roll,
} from './svg';

export interface Illustration {
  /** The name of an icon at game-icons.net. */
  subject: string;
  material: Hue;
  scene: Scene;
  sky: Hue;
  light: LightName;
}

/** Reads as a sentence: a whirlwind made of ice, among the clouds of an azure sky, lit by a vortex. */
export function art(subject: string, material: Hue, scene: Scene, sky: Hue, light: LightName): Illustration {
  return { subject, material, scene, sky, light };
}

/** A secret rare is gold on black, whatever the card's own colours. */
const ECLIPSE: Shades = { glint: '#ffeeb8', light: '#b98a35', mid: '#2c1b3d', dark: '#120b1e', deep: '#030206' };
const PORTRAIT_SIZE = 370;
const PRISM = ['#ff5d8f', '#ffb84d', '#8dff9a', '#4dd8ff', '#a77bff'];

function paintSky(sky: Shades): string {
  return (
    linear('sky', [0, 0, 0, 420], [0, sky.deep], [0.45, sky.dark], [1, sky.mid]) +
    radial('glow', [FOCUS.x, FOCUS.y + 30, 290], [0, sky.light, 0.9], [0.45, sky.mid, 0.6], [1, sky.mid, 0]) +
    wash('url(#sky)') +
    wash('url(#glow)')
  );
}

/** Each plane is darker than the one behind it and pales towards its foot, which reads as mist. */
function paintPlane(scene: Scene, depth: number, [top, foot]: [string, string], roll: Roll): string {
  const y = 318 + depth * 38 + (depth > 2 ? 110 : 0);
  const id = `plane${depth}`;
  return (
    linear(id, [0, y - 70, 0, y + 130], [0, top], [1, foot]) +
    path(SCENES[scene](y, roll, depth), { fill: `url(#${id})` })
  );
}

function paintMotes({ glint, light }: Shades, roll: Roll): string {
  const mote = (): string => {
    const [cx, cy, r] = [roll(0, WIDTH), roll(20, HEIGHT - 120), roll(8, 26) / 10];
    return (
      tag('circle', { cx, cy, r: r * 3, fill: light, opacity: 0.16 }) +
      tag('circle', { cx, cy, r, fill: glint, opacity: roll(40, 95) / 100 })
    );
  };
  const star = (index: number): string =>
    sparkle(index % 2 ? roll(50, 120) : roll(380, 450), roll(70, 350), roll(6, 14));
  return times(30, mote) + path(times(4, star), { fill: glint });
}

/** A golden sun behind the subject. */
function paintGlory(roll: Roll): string {
  const { gold } = HUES;
  const ray = (index: number): string =>
    path(`M-9 -178L0 ${index % 2 ? -212 : -250}L9 -178Z`, { fill: gold.light, transform: `rotate(${index * 11.25})` });
  return LIGHTS.sigil(gold, roll) + times(32, ray) + tag('circle', { r: 176, ...stroke(gold.light, 6) });
}

function paintPrism(): string {
  const band = (colour: string, index: number): string =>
    tag('circle', { r: 222 - index * 7, fill: 'none', stroke: colour, 'stroke-width': 7, opacity: 0.6 });
  return PRISM.map(band).join('');
}

/** A square cut from an illustration, close round its subject. */
export function paintPortrait(illustration: Illustration): string {
  const viewBox = [FOCUS.x - PORTRAIT_SIZE / 2, FOCUS.y - PORTRAIT_SIZE / 2, PORTRAIT_SIZE, PORTRAIT_SIZE].join(' ');
  const canvas = { width: PORTRAIT_SIZE, height: PORTRAIT_SIZE, viewBox };
  return tag('svg', { xmlns: 'http://www.w3.org/2000/svg', ...canvas }, paintIllustration(illustration));
}

/** A wide picture: the portrait, in a medallion on the colours of its sky. */
export function paintBanner(illustration: Illustration, size: { width: number; height: number }): string {
  const { mid, deep } = HUES[illustration.sky];
  const [cx, cy, r] = [size.width / 2, size.height / 2, size.height * 0.44];
  return tag(
    'svg',
    { xmlns: 'http://www.w3.org/2000/svg', ...size, viewBox: `0 0 ${size.width} ${size.height}` },
    radial('banner', [cx, cy, cx], [0.3, mid], [1, deep]),
    tag('rect', { ...size, fill: 'url(#banner)' }),
    tag('clipPath', { id: 'medallion' }, tag('circle', { cx, cy, r })),
    tag(
      'g',
      { 'clip-path': 'url(#medallion)' },
      tag(
        'g',
        { transform: `translate(${cx - r} ${cy - r}) scale(${(2 * r) / PORTRAIT_SIZE})` },
        paintPortrait(illustration),
      ),
    ),
    tag('circle', { cx, cy, r, ...stroke(HUES.gold.light, 10) }),
  );
}

export function paintIllustration(illustration: Illustration, grade?: 'legendary' | 'secret'): string {
  const { subject, scene, light } = illustration;
  const secret = grade === 'secret';
  const sky = secret ? ECLIPSE : HUES[illustration.sky];
  const made = HUES[secret ? 'gold' : illustration.material];
  const roll = rollFor(subject);
  return picture(
    paintSky(sky),
    tag(
      'g',
      { transform: `translate(${FOCUS.x} ${FOCUS.y})` },
      radial('shine', [0, 0, 360], [0, sky.glint], [0.45, sky.light, 0.55], [1, sky.light, 0]),
      secret ? LIGHTS.rays(sky, roll) + paintPrism() + LIGHTS.sigil(sky, roll) : LIGHTS[light](sky, roll),
      grade === 'legendary' ? paintGlory(roll) : '',
    ),
    tag('g', { opacity: 0.7 }, paintPlane(scene, 0, [sky.dark, sky.light], roll)),
    paintPlane(scene, 1, [sky.dark, sky.mid], roll),
    paintPlane(scene, 2, [sky.deep, sky.dark], roll),
    paintPlane(scene, 3, [sky.deep, sky.deep], roll),
    paintSubject(subject, made, sky),
    paintMotes(made, roll),
    radial('dusk', [FOCUS.x, FOCUS.y + 10, 340], [0.4, sky.deep, 0], [1, sky.deep, 0.55]),
    wash('url(#dusk)'),
  );
}
