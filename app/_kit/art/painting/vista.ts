import { SCENES, type Scene } from './scenes';
import { WIDTH, linear, path, radial, rollFor, tag, times } from './svg';

const PANELS = 4;
const SIZE = { width: WIDTH * PANELS, height: 1000 };

const PLANES: { scene: Scene; y: number; fill: string }[] = [
  { scene: 'peaks', y: 300, fill: '#58283a' },
  { scene: 'city', y: 370, fill: '#341a2c' },
  { scene: 'forest', y: 450, fill: '#1d101b' },
  { scene: 'forest', y: 540, fill: '#0f0a0e' },
];

/** A wide landscape at dusk, from the same scenery as the cards, to stand behind a page. */
export function paintVista(): string {
  const roll = rollFor('vista');
  const star = (): string =>
    tag('circle', {
      cx: roll(0, SIZE.width),
      cy: roll(0, 560),
      r: roll(6, 18) / 10,
      fill: '#ffe9c4',
      opacity: roll(15, 70) / 100,
    });
  const planes = PLANES.map(({ scene, y, fill }, depth) =>
    times(PANELS + 1, (panel) =>
      path(SCENES[scene](y, roll, depth), { fill, transform: `translate(${panel * WIDTH - depth * 125} 400)` }),
    ),
  );
  return tag(
    'svg',
    { xmlns: 'http://www.w3.org/2000/svg', ...SIZE, viewBox: `0 0 ${SIZE.width} ${SIZE.height}` },
    linear('sky', [0, 0, 0, 720], [0, '#0d0a14'], [0.55, '#25132b'], [1, '#7a3038']),
    radial('sun', [1000, 760, 620], [0, '#ffc46b'], [0.35, '#f0702a', 0.55], [1, '#c4402f', 0]),
    tag('rect', { ...SIZE, fill: 'url(#sky)' }),
    tag('rect', { ...SIZE, fill: 'url(#sun)' }),
    times(140, star),
    ...planes,
  );
}
