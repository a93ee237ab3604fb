import type { CardId } from '@/engine';
import type { Illustration } from '../painting/illustration';
import { CLASSIC } from './classic';

export const ILLUSTRATIONS: Record<CardId, Illustration> = { ...CLASSIC };
