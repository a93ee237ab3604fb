/** Five shades of one colour. A hue can paint a sky, or be what a subject is made of. */
export interface Shades {
  glint: string;
  light: string;
  mid: string;
  dark: string;
  deep: string;
}

function shades(glint: string, light: string, mid: string, dark: string, deep: string): Shades {
  return { glint, light, mid, dark, deep };
}

export const HUES = {
  fire: shades('#fff6c2', '#ffc23d', '#f0601a', '#8a1c12', '#26070a'),
  gold: shades('#fffbe0', '#ffdd7a', '#d9982b', '#754312', '#211005'),
  sand: shades('#fff3d9', '#eec795', '#b87d4e', '#5f3a2c', '#1d1010'),
  blood: shades('#ffd9c7', '#ff7a68', '#c4232f', '#600f22', '#1a050d'),
  rose: shades('#ffeef2', '#ffa3c4', '#d94c8e', '#6b1e5a', '#1e0920'),
  violet: shades('#f7e9ff', '#cd9cff', '#8549dc', '#3c1d7c', '#110826'),
  night: shades('#e4e9ff', '#93a3f0', '#4551ad', '#1f2359', '#080a1e'),
  azure: shades('#f2fcff', '#94d8ff', '#338be0', '#17418c', '#071230'),
  ice: shades('#ffffff', '#d5f5ff', '#79bfdf', '#33668f', '#0c1f38'),
  teal: shades('#e9fff8', '#7df0d4', '#1ba59c', '#0d515e', '#041a22'),
  moss: shades('#f5ffd9', '#b3e07a', '#4c9a45', '#1c4f34', '#071a14'),
  venom: shades('#fcffd1', '#d8f74a', '#7fae17', '#39501a', '#10160a'),
  bone: shades('#ffffff', '#f6ecd3', '#c2ad88', '#665442', '#1b1411'),
  steel: shades('#ffffff', '#d3dbe6', '#8290a6', '#3d465a', '#10131c'),
  shadow: shades('#cdbcf0', '#5b4f7a', '#2f2745', '#191428', '#07050d'),
} satisfies Record<string, Shades>;

export type Hue = keyof typeof HUES;
