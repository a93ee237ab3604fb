import { CARD_TYPES, CURRENT_RULESET } from '@/engine';
import { SUBJECTS } from '@/engine/made';
import { ILLUSTRATIONS } from './illustrations';
import { LANDS } from './illustrations/lands';
import { BACKS, PLAYER_PORTRAITS } from './illustrations/looks';
import { EMBLEMS, SORCERERS } from './illustrations/schools';
import { PORTRAITS } from './illustrations/solo';
import { paintBack, paintFrame, paintLaurels, paintOpenFrame } from './painting/frames';
import { HUES } from './painting/hues';
import { paintIllustration, paintPortrait } from './painting/illustration';
import { MAP_SHAPES, paintMap } from './painting/map';
import { paintEmblem, paintIcon } from './painting/subjects';
import { paintVista } from './painting/vista';

type NamedPicture = [path: string, paint: () => string];

const isLegendary = (id: string): boolean => CURRENT_RULESET.findCard(id)?.rarity === 'legendary';

/** Every picture of the site, by its path under /art. */
export const PICTURES = new Map<string, () => string>([
  ['back.svg', paintBack],
  ...Object.entries(BACKS).map(([id, design]): NamedPicture => [`backs/${id}.svg`, () => paintBack(design)]),
  ['frames/legendary.svg', paintLaurels],
  ...Object.entries(EMBLEMS).map(([id, { icon, hue }]): NamedPicture => [
    `schools/${id}.svg`,
    () => paintEmblem(icon, HUES[hue]),
  ]),
  ['vista.svg', paintVista],
  ...SUBJECTS.map((name): NamedPicture => [`subjects/${name}.svg`, () => paintIcon(name)]),
  ...CARD_TYPES.flatMap((type): NamedPicture[] => [
    [`frames/${type}.svg`, () => paintFrame(type)],
    [`frames/full-art/${type}.svg`, () => paintOpenFrame(type, false)],
    [`frames/secret/${type}.svg`, () => paintOpenFrame(type, true)],
  ]),
  ...Object.entries(ILLUSTRATIONS).flatMap(([id, illustration]): NamedPicture[] => [
    [`cards/${id}.svg`, () => paintIllustration(illustration, isLegendary(id) ? 'legendary' : undefined)],
    [`cards/secret/${id}.svg`, () => paintIllustration(illustration, 'secret')],
  ]),
  ...Object.entries({ ...PORTRAITS, ...PLAYER_PORTRAITS, ...SORCERERS }).map(([id, portrait]): NamedPicture => [
    `portraits/${id}.svg`,
    () => paintPortrait(portrait),
  ]),
  ...Object.entries(LANDS).flatMap(([id, land]) =>
    Object.entries(MAP_SHAPES).map(([shape, canvas]): NamedPicture => [
      `maps/${id}-${shape}.svg`,
      () => paintMap(land, canvas),
    ]),
  ),
]);
