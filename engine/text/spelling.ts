import { distance } from 'fastest-levenshtein';

/** The first of the closest `candidates`, if any is within `limit` edits of `word`. */
export function closest(word: string, candidates: Iterable<string>, limit: number): string | undefined {
  let best: string | undefined;
  for (const candidate of candidates) {
    const edits = Math.abs(word.length - candidate.length) > limit ? Infinity : distance(word, candidate);
    if (edits > limit) continue;
    best = candidate;
    limit = edits - 1;
  }
  return best;
}
