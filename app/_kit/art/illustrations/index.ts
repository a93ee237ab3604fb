import type { CardId } from '@/engine';
import type { Illustration } from '../painting/illustration';
import { CLASSIC } from './classic';
import { OWN_CARDS } from './solo';
import { TIDE } from './tide';
import { VIGIL } from './vigil';

export const ILLUSTRATIONS: Record<CardId, Illustration> = { ...CLASSIC, ...VIGIL, ...TIDE, ...OWN_CARDS };
