import { randomUUID } from 'node:crypto';
import { type MadeCard, madeId, PLAIN_ART } from '@/engine/made';

export function newMadeCard(name = 'Lantern Moth'): MadeCard {
  const id = madeId(randomUUID().replaceAll('-', ''));
  return { type: 'minion', id, name, rarity: 'common', cost: 0, flavour: '', art: PLAIN_ART, attack: 3, defence: 3 };
}
