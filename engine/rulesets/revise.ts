import { type Powers, specFields } from '../cards/builders';
import type { CardId } from '../cards/definition';
import { parseCard } from '../cards/schema';
import type { CardSpec, SpecOf } from '../cards/spec';
import type { CardSet } from './ruleset';

type RevisedNumbers =
  | Partial<Pick<SpecOf<'minion'>, 'attack' | 'defence' | 'keywords'>>
  | Pick<SpecOf<'enchantment'>, 'attack' | 'defence' | 'keywords'>
  | Partial<Pick<SpecOf<'ritual'>, 'charges' | 'activationCost'>>;

/** What is printed differently on a card, in the words of its set. Its id and its rarity never change. */
type Revision = Partial<Pick<CardSpec, 'name' | 'cost' | 'school'>> & RevisedNumbers & Powers;

export type Revisions = Readonly<Record<CardId, Revision>>;

/** A set in which some cards are printed anew. The others are the very same specs. */
export function revise(set: CardSet, revisions: Revisions): CardSet {
  const revised = (spec: CardSpec): CardSpec => {
    const revision = revisions[spec.id];
    return revision ? parseCard({ ...spec, ...specFields(revision) }) : spec;
  };
  return { ...set, specs: set.specs.map(revised) };
}
