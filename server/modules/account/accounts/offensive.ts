import { englishDataset, englishRecommendedTransformers, RegExpMatcher } from 'obscenity';

const matcher = new RegExpMatcher({ ...englishDataset.build(), ...englishRecommendedTransformers });

/** What turns a match into an insult and not into a name: Shithead, but not Shital. */
const ENDING = /^(s|y|ed|er|ers|ing|in|head|hole|face|bag|got|gots|you|off|lord|king|master)?$/i;
/** Alone, these are also people's names and ordinary words. A player who means otherwise can be reported. */
const AMBIGUOUS =
  /^(dicks?|dicky|dyke|cocks?|cocky|cocker|cumming|hooker|negro|prick|scat|tits?|titer|abo|abos|fagin|butt|semen)$/i;

function isOffensiveWord(word: string): boolean {
  if (AMBIGUOUS.test(word)) return false;
  return matcher.getAllMatches(word).some(({ startIndex, endIndex }) => {
    const matched = word.slice(startIndex, endIndex + 1);
    return /fuck|n[i1]gg[e3]r/i.test(matched) || (startIndex === 0 && ENDING.test(word.slice(endIndex + 1)));
  });
}

/**
 * The first word of English abuse in a text. The library finds it inside Fukuda and Anusha too, so a match counts
 * only as a word of its own. Words are parted by punctuation, or by a capital.
 */
export function offensiveWordIn(text: string): string | undefined {
  const words = text.split(/[^\p{L}\p{M}\p{N}]+|(?<=\p{Ll})(?=\p{Lu})/u).map((word) => word.replace(/\d+$/, ''));
  return [...words, words.join('')].find(isOffensiveWord);
}

export const isOffensive = (text: string): boolean => offensiveWordIn(text) !== undefined;
