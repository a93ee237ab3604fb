import type { Seat } from '@/engine';
import type { TableMenuItem } from './props';

export type Panel =
  { type: 'graveyard' | 'deck'; seat: Seat } | { type: 'log' | 'shortcuts' } | { type: 'confirm'; item: TableMenuItem };
