export type { Departure } from './departure';
export { Excursion } from './excursion';
export { Review } from './review';
