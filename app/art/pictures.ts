import { ILLUSTRATIONS } from './illustrations';
import { paintBack, paintFrame, paintLaurels, paintOpenFrame } from './painting/frames';
import { paintIllustration } from './painting/illustration';
import { paintVista } from './painting/vista';

type Entry = [path: string, paint: () => string];

/** Every picture that cards are made of, by its path under /art. */
export const PICTURES = new Map<string, () => string>([
  ['back.svg', paintBack],
  ['frames/legendary.svg', paintLaurels],
  ['vista.svg', paintVista],
  ...(['minion', 'spell', 'enchantment', 'ritual'] as const).flatMap((type): Entry[] => [
    [`frames/${type}.svg`, () => paintFrame(type)],
    [`frames/full-art/${type}.svg`, () => paintOpenFrame(type, false)],
    [`frames/secret/${type}.svg`, () => paintOpenFrame(type, true)],
  ]),
  ...Object.entries(ILLUSTRATIONS).flatMap(([id, illustration]): Entry[] => [
    [`cards/${id}.svg`, () => paintIllustration(illustration, false)],
    [`cards/secret/${id}.svg`, () => paintIllustration(illustration, true)],
  ]),
]);
