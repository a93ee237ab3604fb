/** One oscillator, or a band of noise, that glides between two pitches and fades. Times are in seconds. */
export interface Voice {
  wave: 'sine' | 'triangle' | 'sawtooth' | 'noise';
  hertz: readonly [from: number, to: number];
  length: number;
  gain: number;
  delay?: number;
}

const bells = (notes: readonly number[], gap: number, length: number): Voice[] =>
  notes.flatMap((note, index): Voice[] => [
    { wave: 'triangle', hertz: [note, note], length, gain: 0.16, delay: index * gap },
    { wave: 'sine', hertz: [note * 2, note * 2], length: length / 2, gain: 0.05, delay: index * gap },
  ]);

export const RECIPES = {
  select: [{ wave: 'triangle', hertz: [520, 660], length: 0.06, gain: 0.1 }],
  refuse: [{ wave: 'triangle', hertz: [190, 130], length: 0.18, gain: 0.25 }],
  draw: [{ wave: 'noise', hertz: [1800, 5200], length: 0.14, gain: 0.25 }],
  cast: [
    { wave: 'noise', hertz: [500, 3600], length: 0.35, gain: 0.25 },
    { wave: 'sine', hertz: [330, 990], length: 0.35, gain: 0.1 },
  ],
  summon: [
    { wave: 'sine', hertz: [160, 55], length: 0.26, gain: 0.55 },
    { wave: 'noise', hertz: [900, 250], length: 0.16, gain: 0.3 },
  ],
  lunge: [{ wave: 'noise', hertz: [350, 1800], length: 0.2, gain: 0.3 }],
  hit: [
    { wave: 'noise', hertz: [1600, 200], length: 0.16, gain: 0.55 },
    { wave: 'triangle', hertz: [140, 45], length: 0.2, gain: 0.45 },
  ],
  death: [
    { wave: 'sawtooth', hertz: [170, 40], length: 0.4, gain: 0.09 },
    { wave: 'noise', hertz: [700, 90], length: 0.45, gain: 0.4 },
  ],
  shatter: [{ wave: 'noise', hertz: [7000, 3000], length: 0.25, gain: 0.25 }, ...bells([1568, 2093], 0.03, 0.15)],
  trigger: bells([880], 0, 0.25),
  boon: bells([523, 784], 0.07, 0.3),
  turn: bells([392, 587], 0.12, 0.7),
  match: bells([392, 523, 784], 0.13, 0.8),
  victory: bells([392, 494, 587, 784, 988], 0.13, 1.2),
  defeat: bells([330, 294, 262, 196], 0.24, 1.2),
} satisfies Record<string, readonly Voice[]>;

export type Sound = keyof typeof RECIPES;
