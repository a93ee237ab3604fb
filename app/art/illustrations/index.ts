import type { CardId } from '@/engine';
import type { Illustration } from '../painting/illustration';
import { CLASSIC } from './classic';
import { TIDE } from './tide';
import { VIGIL } from './vigil';

export const ILLUSTRATIONS: Record<CardId, Illustration> = { ...CLASSIC, ...VIGIL, ...TIDE };
