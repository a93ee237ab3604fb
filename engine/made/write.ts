import { escapeReplacements } from '../text';
import type { MadeCard } from './card';

export const CARD_FILE = { format: 'sorcery-cards', version: 1 };

/** One card, or with a name a set. */
export interface CardFile {
  name: string | null;
  cards: MadeCard[];
}

/** Ids are left out: whoever reads the file gives the cards new ones. */
export function writeCardFile({ name, cards }: CardFile): string {
  const file = { ...CARD_FILE, name: name ?? undefined, cards: cards.map((card) => ({ ...card, id: undefined })) };
  return `${escapeReplacements(JSON.stringify(file, null, 2))}\n`;
}
