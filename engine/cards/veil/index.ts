import { EMBER } from './ember';
import { GALE } from './gale';
import { GRAVE } from './grave';
import { NEUTRAL } from './neutral';
import { RUNE } from './rune';
import { SEA } from './sea';

export const VEIL = [...EMBER, ...GALE, ...GRAVE, ...RUNE, ...SEA, ...NEUTRAL];
