import type { Shades } from './hues';
import { path, polar, stroke, tag, times, type Roll } from './svg';

/** What shines behind the subject, drawn around the origin. `url(#shine)` fades with the distance from it. */
type Light = (sky: Shades, roll: Roll) => string;

const SHINE = 'url(#shine)';
const RUNES = [
  'v-16l8 5-8 5',
  'v-16m-6 0l6 7 6-7',
  'l-5-8 5-8 5 8Z',
  'v-16l7 6m-7 0l7 6',
  'l6-6-10-4 6-6',
  'v-16m-6 6l6-6 6 6',
];

function ring(r: number, colour: string, width: number, opacity: number): string {
  return tag('circle', { r, ...stroke(colour, width, opacity) });
}

export const LIGHTS = {
  rays: (_, roll) =>
    times(18, (index) => {
      const angle = index * 20 + roll(-4, 4);
      return path(`M0 0L${polar(520, angle)} ${polar(520, angle + roll(4, 11))}Z`, {
        fill: SHINE,
        opacity: roll(35, 80) / 100,
      });
    }),
  moon: ({ glint, light }, roll) =>
    times(3, (index) => tag('circle', { r: 176 + index * 22, fill: light, opacity: 0.13 })) +
    tag('circle', { r: 160, fill: glint, opacity: 0.72 }) +
    times(9, (index) =>
      tag('circle', {
        r: roll(8, 24),
        transform: `translate(${polar(roll(70, 128), index * 40)})`,
        fill: light,
        opacity: 0.45,
      }),
    ),
  sigil: ({ glint, light }, roll) =>
    ring(172, light, 34, 0.14) +
    ring(188, glint, 3, 0.75) +
    ring(156, glint, 2, 0.7) +
    path(`M${times(8, (index) => `${polar(156, index * 135)} `)}Z`, stroke(glint, 1.5, 0.5)) +
    times(26, (index) =>
      path(`M0 -164${RUNES[roll(0, RUNES.length - 1)]}`, {
        ...stroke(glint, 2, 0.8),
        transform: `rotate(${(index * 360) / 26})`,
      }),
    ),
  vortex: (_, roll) =>
    times(11, (index) => {
      const angle = index * 33;
      const tip = polar(roll(300, 400), angle + 120);
      return path(
        `M${polar(40, angle)}Q${polar(270, angle + 45)} ${tip}Q${polar(roll(205, 235), angle + 55)} ${polar(40, angle)}Z`,
        { fill: SHINE, opacity: 0.8 },
      );
    }),
  burst: (_, roll) =>
    times(2, (layer) =>
      path(
        `M${times(36, (index) => `${polar(index % 2 ? 120 - layer * 20 : roll(200, 340) - layer * 50, index * 10 + layer * 10)} `)}Z`,
        { fill: SHINE, opacity: 0.7 },
      ),
    ),
  beam: (_, roll) =>
    times(6, (index) =>
      path(
        `M${-14 - index * 12} -300h${28 + index * 24}L${50 + index * roll(24, 32)} 300H${-50 - index * roll(24, 32)}Z`,
        { fill: SHINE, opacity: 0.3 },
      ),
    ),
  ripples: ({ glint }) =>
    times(6, (index) => ring(112 + index * index * 4 + index * 22, glint, 12 - index * 1.8, 0.42 - index * 0.06)),
  storm: ({ glint, light }, roll) =>
    times(7, (index) => {
      const bolt = `M0 0L${times(9, (step) => `${polar(60 + step * 36, index * 51 + 20 + roll(-8, 8))} `)}`;
      return path(bolt, stroke(light, 11, 0.22)) + path(bolt, stroke(glint, 2.5, 0.9));
    }),
} satisfies Record<string, Light>;

export type LightName = keyof typeof LIGHTS;
