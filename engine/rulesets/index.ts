import type { CardSpec } from '../cards/spec';
import { createRuleset, type Ruleset } from './ruleset';
import { VERSION_1 } from './version-1';
import { VERSION_2 } from './version-2';
import { VERSION_3 } from './version-3';

export const RULESET_1 = createRuleset(VERSION_1);
export const RULESET_2 = createRuleset(VERSION_2);
const RULESET_3 = createRuleset(VERSION_3);

/** Every version of the rules, oldest first. */
export const RULESETS: readonly Ruleset[] = [RULESET_1, RULESET_2, RULESET_3];

/** What the collection, the shop and new games go by. Anything about a game asks `rulesetOf` instead. */
export const CURRENT_RULESET = RULESET_3;

/** How a setup or a view names its rules. */
export interface RulesNamed {
  readonly rulesVersion: number;
  /** Cards that are in no set, such as a boss's. They are public: every viewer is sent all of them. */
  readonly ownCards?: readonly CardSpec[];
}

const extended = new WeakMap<readonly CardSpec[], Ruleset>();

/** Throws on a version that is not known, and on cards that can't join it. */
export function rulesetOf({ rulesVersion, ownCards }: RulesNamed): Ruleset {
  const base = RULESETS[rulesVersion - 1];
  if (!base) {
    throw new Error(
      `This game uses version ${rulesVersion} of the rules, and the newest known here is ${CURRENT_RULESET.version}.`,
    );
  }
  if (!ownCards?.length) return base;
  const known = extended.get(ownCards);
  const ruleset = known?.version === rulesVersion ? known : createRuleset(base, ownCards);
  extended.set(ownCards, ruleset);
  return ruleset;
}

/** The inverse of `rulesetOf`. */
export function nameRules({ version, ownCards }: Ruleset): RulesNamed {
  return ownCards.length > 0 ? { rulesVersion: version, ownCards } : { rulesVersion: version };
}
