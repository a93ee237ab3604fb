// Playing with cards that are dealt for the occasion, and never owned.
export { sensibleDeck, sensiblePick } from './choose';
