import type { ReactNode } from 'react';
import { CharacterPortrait } from '@/app/_kit/card/character-portrait';
import { Dialog } from '@/app/_kit/ui/dialog';
import { BOTS } from '@/engine/bot/levels';
import { cardsInPlay, type Encounter } from '@/engine/solo';
import { CardRow, PrizeCards } from '../_parts/campaign/card-row';
import { EncounterNotes } from '../_parts/campaign/encounter-notes';
import { Departure } from './departure';
import type { Journey } from './use-journey';

interface BriefingProps {
  encounter: Encounter;
  journey: Journey;
  onClose: () => void;
}

export function Briefing({ encounter, journey, onClose }: BriefingProps): ReactNode {
  const { id, name, level, about, greeting, deck, twist, prize } = encounter;
  const inPlay = cardsInPlay(twist);
  return (
    <Dialog
      open
      onOpenChange={onClose}
      size="lg"
      title={name}
      description={about}
      actions={<Departure encounter={encounter} journey={journey} />}
    >
      <div className="grid gap-x-8 gap-y-5 md:grid-cols-2">
        <div className="grid content-start gap-5">
          <figure className="flex items-center gap-4">
            <CharacterPortrait id={id} className="size-24 shrink-0 shadow-glow ring-3 ring-gold-deep sm:size-28" />
            <div>
              <blockquote className="font-serif text-lg/snug text-parchment italic">“{greeting}”</blockquote>
              <p className="mt-1.5 text-xs text-faint">
                {BOTS[level].name}, playing {deck.name}
              </p>
            </div>
          </figure>
          <EncounterNotes encounter={encounter} goalMet={journey.goalsMet.includes(id)} />
        </div>
        <div className="grid min-w-0 grid-cols-1 content-center gap-2 text-center">
          {inPlay.length > 0 && (
            <>
              <h3 className="eyebrow">In play from the start</h3>
              <CardRow label="In play from the start" cards={inPlay} width="mb-2 w-36" />
            </>
          )}
          <h3 className="eyebrow">{journey.won.includes(id) ? 'You have won' : 'Your first win pays'}</h3>
          <PrizeCards cards={prize} />
        </div>
      </div>
    </Dialog>
  );
}
