// Cards that players make, and sets of them.
export { abilitiesOf, type AbilityForm, asType, freeMoments, mended, newAbility, withAbilities } from './abilities';
export { type Art, HUE_NAMES, LIGHT_NAMES, PLAIN_ART, SCENE_NAMES, SUBJECTS } from './art';
export {
  artSchema,
  definitionOf,
  MADE_LIMITS,
  type MadeCard,
  madeCardSchema,
  type MadeSet,
  nameable,
  rulesetWith,
  setNameSchema,
} from './card';
export { choiceFault, deckWith } from './decks';
export { isEqual } from './equal';
export { isMade, madeId } from './mark';
export { changed, CONDITIONS, EFFECTS, measuresFor, whomFor } from './menus';
export { writeCardFile } from './write';
