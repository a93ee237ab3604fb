import type { School } from '@/engine';
import type { Hue } from '../painting/hues';
import { art, type Illustration } from '../painting/illustration';

/** Each school has an icon as well as a colour, so that colour is never the only sign. */
export const EMBLEMS: Record<School, { icon: string; hue: Hue }> = {
  ember: { icon: 'small-fire', hue: 'fire' },
  gale: { icon: 'feather', hue: 'moss' },
  grave: { icon: 'tombstone', hue: 'violet' },
  rune: { icon: 'key', hue: 'gold' },
  sea: { icon: 'big-wave', hue: 'teal' },
};

export const SORCERERS: Record<School, Illustration> = {
  ember: art('pyromaniac', 'fire', 'hall', 'blood', 'burst'),
  gale: art('elf-helmet', 'ice', 'clouds', 'azure', 'vortex'),
  grave: art('cultist', 'bone', 'graveyard', 'violet', 'moon'),
  rune: art('dwarf-king', 'gold', 'hall', 'night', 'sigil'),
  sea: art('triton-head', 'teal', 'sea', 'night', 'storm'),
};

export const POWERS = {
  spark: art('flame', 'fire', 'cavern', 'night', 'burst'),
  whistle: art('feather', 'ice', 'clouds', 'azure', 'vortex'),
  tithe: art('chalice-drops', 'blood', 'graveyard', 'violet', 'moon'),
  gild: art('rune-stone', 'gold', 'hall', 'night', 'sigil'),
  erode: art('water-splash', 'teal', 'sea', 'night', 'ripples'),
};
