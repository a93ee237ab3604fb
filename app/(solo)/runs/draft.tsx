import { type ReactNode, useState } from 'react';
import { api } from '@/app/_kit/api/client';
import { Keywords } from '@/app/_kit/card/keywords';
import { Button } from '@/app/_kit/ui/button';
import { Panel } from '@/app/_kit/ui/panel';
import { Progress } from '@/app/_kit/ui/progress';
import { CardChoice } from '@/app/(collection)/_parts/card-choice';
import { type CardId, rulesetOf } from '@/engine';
import type { Run } from '@/server/modules/solo';
import { useRunChange } from './use-run-change';

/** One pick. It can't be undone, so a card is first chosen, and then taken by the button or a second tap. */
export function Draft({ run }: { run: Run }): ReactNode {
  const { id, offer, picks } = run;
  const ruleset = rulesetOf(run);
  const [chosen, setChosen] = useState<CardId>();
  const { send, busy } = useRunChange((card: CardId) => api.run.pick.mutate({ id, pick: picks.length, card }));
  const card = chosen === undefined ? undefined : ruleset.card(chosen);
  return (
    <Panel
      title={`Pick ${picks.length + 1} of ${ruleset.deckSize}`}
      actions={<Progress label="Cards picked" value={picks.length} max={ruleset.deckSize} className="w-36" />}
    >
      <CardChoice
        label="On offer"
        cards={offer.map(ruleset.card)}
        picks={picks}
        chosen={chosen}
        busy={busy}
        onChoose={(each) => (each === chosen ? send(each) : setChosen(each))}
        className="animate-appear gap-2 sm:gap-5"
      />
      <div className="mx-auto mt-5 grid max-w-md gap-3 text-center">
        <Button variant="primary" disabled={!card} busy={busy} onClick={() => card && send(card.id)}>
          {card ? `Take ${card.name}` : 'Choose a card'}
        </Button>
        {card?.text && <p className="font-serif text-lg/snug text-parchment sm:hidden">{card.text}</p>}
        {card && <Keywords card={card} />}
      </div>
    </Panel>
  );
}
