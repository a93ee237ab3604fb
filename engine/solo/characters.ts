import { ENCOUNTERS } from './campaign';
import type { Character } from './encounter';
import { LADDER } from './ladder';
import { RIVALS } from './runs';

export const CHARACTERS: readonly Character[] = [...ENCOUNTERS, ...RIVALS, ...LADDER];
