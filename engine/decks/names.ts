import { CURRENT_RULESET, type CardDefinition } from '..';
import { closest } from '../text';

/** What is left of a name without its case, accents, spacing and punctuation. */
export function nameKey(text: string): string {
  return text
    .normalize('NFKD')
    .toLowerCase()
    .replace(/[^\p{Ll}\p{Lu}\p{Lo}\p{N}]+/gu, '');
}

const BY_KEY = new Map(CURRENT_RULESET.cards.map((card) => [nameKey(card.name), card]));
const LONGEST_KEY = Math.max(...[...BY_KEY.keys()].map((key) => key.length));

export function cardNamed(text: string): CardDefinition | undefined {
  return BY_KEY.get(nameKey(text));
}

const lettersOf = (text: string): string => nameKey(text).replace(/\d/g, '');

/** The card that `text` names with a slip or two of the finger, if there is one. */
export function misspeltCard(text: string): CardDefinition | undefined {
  const key = lettersOf(text);
  return BY_KEY.get(closest(key, BY_KEY.keys(), Math.min(3, Math.floor(key.length / 3))) ?? '');
}

/** The card to suggest for `text`: a misspelt name, else a name that it holds or is part of, else the least distant. */
export function nearestCard(text: string): CardDefinition | undefined {
  const key = lettersOf(text);
  const keys = [...BY_KEY.keys()];
  const overlapping = keys.filter((name) => key.includes(name) || (key.length > 3 && name.includes(key)));
  const nearest = closest(key.slice(0, LONGEST_KEY), overlapping.length > 0 ? overlapping : keys, LONGEST_KEY);
  return misspeltCard(text) ?? BY_KEY.get(nearest ?? '');
}
