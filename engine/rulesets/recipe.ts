import type { CardId } from '../cards/definition';
import { slug } from '../cards/names';

export interface Recipe {
  readonly id: string;
  readonly name: string;
  readonly description: string;
  /** One entry for each copy. */
  readonly cards: readonly CardId[];
}

/** `pairs` and `singles` are names, with commas between them. */
export function recipe(name: string, description: string, pairs: string, singles: string): Recipe {
  const ids = (names: string): CardId[] => names.split(',').map(slug).filter(Boolean);
  return { id: slug(name), name, description, cards: [...ids(pairs).flatMap((id) => [id, id]), ...ids(singles)] };
}
