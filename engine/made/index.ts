// Cards that players make, and sets of them.
export { type Art, HUE_NAMES, LIGHT_NAMES, PLAIN_ART, SCENE_NAMES, SUBJECTS } from './art';
export {
  artSchema,
  MADE_LIMITS,
  type MadeCard,
  madeCardSchema,
  type MadeSet,
  madeSetSchema,
  nameable,
  rulesetWith,
  setNameSchema,
} from './card';
export { isMade, madeId } from './mark';
export { readCardFile } from './read';
export { type CardFile, writeCardFile } from './write';
