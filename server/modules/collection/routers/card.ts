import { z } from 'zod';
import { type CardDefinition, CURRENT_RULESET, rulesetOf } from '@/engine';
import { publicProcedure } from '@/server/api/procedures';
import { router } from '@/server/api/trpc';

const VERSIONS = `The versions of the rules are 1 to ${CURRENT_RULESET.version}.`;
const rulesVersion = z.int(VERSIONS).min(1, VERSIONS).max(CURRENT_RULESET.version, VERSIONS);

function listed(card: CardDefinition) {
  const { id, name, type, cost, rarity, school, set, text, flavour, keywords } = card;
  const { attack, defence } = card.type === 'minion' ? card : { attack: null, defence: null };
  return { id, name, type, cost, rarity, school, set, attack, defence, keywords, text, flavour };
}

export const cardRouter = router({
  list: publicProcedure
    .input(z.strictObject({ rulesVersion: rulesVersion.default(CURRENT_RULESET.version) }).prefault({}))
    .query(({ input }) => rulesetOf(input).cards.map(listed)),
});
