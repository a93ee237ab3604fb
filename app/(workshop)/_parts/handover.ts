// What one page of the workshop hands to another. It outlasts a reload, and ends with the tab.
import * as z from 'zod/mini';
import { savedGame } from '@/app/_kit/session/saved-game';
import { stored } from '@/app/_kit/storage/stored';
import {
  CURRENT_RULESET,
  deal,
  onlineOptions,
  plainCopies,
  type Setup,
  setupSchema,
  shuffled,
  usualSorcerer,
} from '@/engine';
import { deckWith, type MadeCard, madeCardSchema, rulesetWith } from '@/engine/made';

export const trial = stored(
  'sorcery.workshop-trial',
  savedGame({ card: madeCardSchema, setup: setupSchema, back: z.string() }),
  'sessionStorage',
);

export const printing = stored('sorcery.workshop-sheet', z.array(madeCardSchema), 'sessionStorage');

/** Two starter decks, of which the first seat's has the card in its opening hand and one more copy to draw. */
export function dealTrial(card: MadeCard): Setup {
  const ruleset = rulesetWith([card]);
  const starters = shuffled(CURRENT_RULESET.starters, Math.random).map(({ cards }) => cards);
  const own = starters.find((cards) => usualSorcerer(ruleset, cards) === card.school) ?? starters[0];
  const other = starters.find((cards) => cards !== own);
  const [, ...rest] = plainCopies(deckWith(ruleset, own ?? [], [card.id, card.id]));
  const setup = deal(
    ruleset,
    [rest, plainCopies(other ?? [])],
    { ...onlineOptions(ruleset), redraw: false },
    Math.random,
  );
  return {
    ...setup,
    decks: [{ ...setup.decks[0], cards: [...plainCopies([card.id]), ...setup.decks[0].cards] }, setup.decks[1]],
  };
}
