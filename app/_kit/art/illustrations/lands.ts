import type { Land } from '../painting/map';

/** By the id of a chapter. */
export const LANDS: Record<string, Land> = {
  vale: {
    sky: 'rose',
    ground: 'moss',
    glow: 'gold',
    planes: ['peaks', 'dunes', 'forest', 'dunes', 'forest', 'dunes', 'forest'],
    landmarks: ['windmill', 'village', 'church'],
  },
  barrows: {
    sky: 'night',
    ground: 'violet',
    glow: 'venom',
    planes: ['peaks', 'dunes', 'graveyard', 'swamp', 'graveyard', 'dunes', 'swamp'],
    landmarks: ['dolmen', 'castle-ruins', 'dead-wood'],
  },
  coast: {
    sky: 'azure',
    ground: 'teal',
    glow: 'ice',
    planes: ['clouds', 'sea', 'sea', 'sea', 'sea', 'sea', 'peaks'],
    landmarks: ['lighthouse', 'galleon', 'kraken-tentacle'],
  },
};
