import type { CardId } from '../cards/definition';
import { RARITIES } from '../cards/spec';
import { CURRENT_RULESET } from '../rulesets';
import { BARROWS } from './barrows';
import { COAST } from './coast';
import type { ChapterDesign, EncounterDesign } from './encounter';
import { HERO, type Victory } from './goals';
import { VALE } from './vale';

export interface Encounter extends EncounterDesign {
  readonly chapter: Omit<ChapterDesign, 'encounters'>;
  readonly boss: boolean;
  /** What the first win pays. */
  readonly prize: readonly CardId[];
}

export interface Chapter extends ChapterDesign {
  readonly encounters: readonly Encounter[];
}

/** What can be done once in each encounter. */
export type Feat = 'win' | 'goal';

/** Shares the chapter's deck out among its encounters, with the rarest cards last. */
function withPrizes({ encounters, ...chapter }: ChapterDesign): Chapter {
  const rank = (id: CardId): number => RARITIES.indexOf(CURRENT_RULESET.card(id).rarity);
  const cards = chapter.deck.cards.toSorted((a, b) => rank(a) - rank(b));
  const paidBefore = (index: number): number => Math.floor((cards.length * index) / encounters.length);
  return {
    ...chapter,
    encounters: encounters.map((design, index) => ({
      ...design,
      chapter,
      boss: index === encounters.length - 1,
      prize: cards.slice(paidBefore(index), paidBefore(index + 1)),
    })),
  };
}

export const CHAPTERS: readonly Chapter[] = [VALE, BARROWS, COAST].map(withPrizes);
export const ENCOUNTERS: readonly Encounter[] = CHAPTERS.flatMap(({ encounters }) => encounters);

export function findEncounter(id: string | null): Encounter | undefined {
  return ENCOUNTERS.find((encounter) => encounter.id === id);
}

/** The first that is not among those won. Undefined once the campaign is finished. */
export function nextEncounter(won: readonly string[]): Encounter | undefined {
  return ENCOUNTERS.find(({ id }) => !won.includes(id));
}

export function isOpen({ id }: Encounter, won: readonly string[]): boolean {
  return won.includes(id) || id === nextEncounter(won)?.id;
}

/** What a finished game achieved. */
export function featsOf({ goal }: Encounter, game: Victory): Feat[] {
  if (game.state.result?.winner !== HERO) return [];
  return goal.isMet(game) ? ['win', 'goal'] : ['win'];
}
