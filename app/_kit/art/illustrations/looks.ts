import type { CardBackId, PortraitId } from '@/engine/honours';
import type { BackDesign } from '../painting/frames';
import { art, type Illustration } from '../painting/illustration';

export const PLAYER_PORTRAITS: Record<PortraitId, Illustration> = {
  adept: art('cowled', 'azure', 'peaks', 'night', 'sigil'),
  witch: art('witch-face', 'venom', 'swamp', 'violet', 'moon'),
  knight: art('visored-helm', 'steel', 'city', 'azure', 'rays'),
  fox: art('fox-head', 'fire', 'forest', 'moss', 'rays'),
  owl: art('barn-owl', 'bone', 'forest', 'night', 'moon'),
  duellist: art('swordwoman', 'gold', 'hall', 'blood', 'burst'),
  imp: art('imp-laugh', 'blood', 'cavern', 'gold', 'burst'),
  golem: art('golem-head', 'sand', 'peaks', 'teal', 'sigil'),
  raven: art('raven', 'steel', 'clouds', 'rose', 'moon'),
  spectre: art('spectre', 'ice', 'graveyard', 'teal', 'vortex'),
  dragon: art('dragon-head', 'gold', 'cavern', 'fire', 'rays'),
  ogre: art('ogre', 'moss', 'swamp', 'sand', 'storm'),
  fairy: art('fairy', 'rose', 'forest', 'violet', 'ripples'),
  kraken: art('kraken-tentacle', 'violet', 'sea', 'teal', 'storm'),
  cat: art('cat', 'gold', 'city', 'night', 'moon'),
  lich: art('crowned-skull', 'bone', 'hall', 'venom', 'sigil'),
  wolf: art('wolf-howl', 'ice', 'peaks', 'night', 'moon'),
  juggler: art('juggler', 'gold', 'hall', 'rose', 'burst'),
};

export const BACKS: Record<CardBackId, BackDesign> = {
  midnight: { cloth: 'night', metal: 'gold', emblem: 'moon' },
  thicket: { cloth: 'moss', metal: 'bone', emblem: 'oak' },
  forge: { cloth: 'fire', metal: 'steel', emblem: 'anvil' },
  frost: { cloth: 'ice', metal: 'ice', emblem: 'snowflake-1' },
  tide: { cloth: 'teal', metal: 'sand', emblem: 'big-wave' },
  silver: { cloth: 'shadow', metal: 'steel', emblem: 'laurels' },
  regal: { cloth: 'violet', metal: 'gold', emblem: 'crown' },
};
