export { Excursion } from './excursion';
export { Review } from './review';
