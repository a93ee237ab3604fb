import type { Metadata } from 'next';
import type { ReactNode } from 'react';
import { hasChangesToSee, visit } from '@/app/_kit/api/visit';
import { Sorcerers } from '@/app/_kit/card/sorcerers';
import { ButtonLink } from '@/app/_kit/ui/button';
import { Link } from '@/app/_kit/ui/link';
import { Panel } from '@/app/_kit/ui/panel';
import { Page } from '@/app/_site';
import { type NextProps, nextPath } from '@/app/(account)/_parts/next-path';
import { changesIn, CURRENT_RULESET, rulesetOf } from '@/engine';
import { ChangedCards, NewSet } from './card-changes';
import { RuleChanges } from './rule-changes';

export const metadata: Metadata = { title: 'What changed' };

const EARLIER = rulesetOf({ rulesVersion: CURRENT_RULESET.version - 1 });
const CHANGES = changesIn(CURRENT_RULESET);
const NEW_SETS = CURRENT_RULESET.sets.filter(({ id }) => !EARLIER.sets.some((set) => set.id === id));

export default async function ChangesPage({ searchParams }: NextProps): Promise<ReactNode> {
  const { viewer, api } = await visit();
  if (hasChangesToSee(viewer)) await api.account.markRulesSeen();
  const onward = (
    <ButtonLink href={nextPath((await searchParams).next)} variant="primary">
      Continue
    </ButtonLink>
  );
  return (
    <Page title="What changed" description={`Edition ${CURRENT_RULESET.version} of Sorcery is here.`} actions={onward}>
      <div className="flex flex-col gap-10">
        <div className="grid grid-cols-1 gap-5 lg:grid-cols-[3fr_2fr]">
          <RuleChanges before={EARLIER} after={CURRENT_RULESET} />
          <Panel title="If you played before">
            <ul className="flex list-disc flex-col gap-2 pl-5 text-sm leading-relaxed text-muted marker:text-gold">
              <li>Your cards and decks are as you left them, and earlier games keep their own rules.</li>
              <li>
                Each of your decks has the sorcerer of the school that most of its cards are in, until you name another.
                It may need new cards in place of those from other schools.
              </li>
              <li>
                The new list of your starter deck is among{' '}
                <Link href="/decks" className="link">
                  your decks
                </Link>
                , with every card that it needs.
              </li>
              <li>
                Each copy that you had of a weakened card dissolves for its full crafting cost, or its usual value if
                that is more. There is no deadline. Starter copies still can’t be dissolved.
              </li>
            </ul>
          </Panel>
        </div>
        <section>
          <h2 className="mb-4 font-display text-2xl font-bold text-parchment">Five schools</h2>
          <Sorcerers />
        </section>
        {NEW_SETS.map((set) => (
          <NewSet key={set.id} set={set} cards={CURRENT_RULESET.cards.filter((card) => card.set === set.id)} />
        ))}
        <ChangedCards title="Weakened" changes={CHANGES.filter(({ weakened }) => weakened)} />
        <ChangedCards title="Strengthened" changes={CHANGES.filter(({ weakened }) => !weakened)} />
        <div className="text-center">{onward}</div>
      </div>
    </Page>
  );
}
