import { v4 as uuid } from 'uuid';
import { type MadeCard, madeId } from '@/engine/made';

export function withNewId(card: MadeCard): MadeCard {
  return { ...card, id: madeId(uuid().replaceAll('-', '')) };
}
