import type { CardId } from '@/engine';
import type { Illustration } from '../painting/illustration';
import { CLASSIC } from './classic';
import { POWERS } from './schools';
import { OWN_CARDS } from './solo';
import { TIDE } from './tide';
import { VEIL } from './veil';
import { VIGIL } from './vigil';

export const ILLUSTRATIONS: Record<CardId, Illustration> = {
  ...CLASSIC,
  ...VIGIL,
  ...TIDE,
  ...VEIL,
  ...POWERS,
  ...OWN_CARDS,
};
