// Playing with cards that are dealt for the occasion, and never owned.
export { sensibleDeck, unused } from './choose';
export {
  awaited,
  comeBack,
  type Draft,
  draftedPool,
  hasPicked,
  isAway,
  isDrafted,
  openDraft,
  pass,
  pick,
  podsOf,
} from './draft';
export { LIMITED, sealedPool } from './packs';
