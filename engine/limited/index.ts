// Playing with cards that are dealt for the occasion, and never owned.
export { sensibleDeck, unused } from './choose';
export { type Draft, draftedPool, hasPicked, isDrafted, openDraft, pass, pick, podsOf } from './draft';
export { LIMITED, sealedPool } from './packs';
