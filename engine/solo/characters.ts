import { ENCOUNTERS } from './campaign';
import type { Character } from './encounter';
import { RIVALS } from './runs';

export const CHARACTERS: readonly Character[] = [...ENCOUNTERS, ...RIVALS];
