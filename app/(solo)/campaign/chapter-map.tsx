import './map.css';
import { Check, Crown, Lock, Star } from 'lucide-react';
import type { ReactNode } from 'react';
import { CharacterPortrait } from '@/app/_kit/card/character-portrait';
import { Picture } from '@/app/_kit/card/picture';
import { cssVariables } from '@/app/_kit/ui/css-variables';
import { Progress } from '@/app/_kit/ui/progress';
import { type Chapter, type Encounter, isOpen } from '@/engine/solo';
import { Road, stopAt } from './road';
import type { Journey } from './use-journey';

interface StopProps {
  encounter: Encounter;
  journey: Journey;
  onOpen: (encounter: Encounter) => void;
}

function Stop({ encounter, journey: { won, goalsMet }, onOpen }: StopProps): ReactNode {
  const { id, name, boss } = encounter;
  const state = won.includes(id) ? 'won' : isOpen(encounter, won) ? 'next' : 'locked';
  const label = [name, boss && 'boss', state, goalsMet.includes(id) && 'goal met'].filter(Boolean).join(', ');
  return (
    <button
      type="button"
      className="map-stop"
      data-state={state}
      data-boss={boss || undefined}
      aria-label={label}
      onClick={() => onOpen(encounter)}
    >
      <span className="map-medal">
        <CharacterPortrait id={id} className="size-full" />
        {boss && <Crown aria-hidden data-mark="boss" />}
        {state === 'won' && <Check aria-hidden data-mark="state" strokeWidth={3.5} />}
        {state === 'locked' && <Lock aria-hidden data-mark="state" />}
        {goalsMet.includes(id) && <Star aria-hidden data-mark="goal" />}
      </span>
      <span className="map-name">{name}</span>
    </button>
  );
}

export function ChapterMap({
  chapter,
  number,
  ...stop
}: Omit<StopProps, 'encounter'> & { chapter: Chapter; number: number }): ReactNode {
  const { id, name, about, deck, encounters } = chapter;
  const { won } = stop.journey;
  const road = { stops: encounters.length, reached: encounters.filter((each) => isOpen(each, won)).length };
  const cardsWon = encounters.filter((each) => won.includes(each.id)).flatMap(({ prize }) => prize).length;
  return (
    <section aria-label={name} className="panel relative overflow-hidden border-gold-deep/60">
      <div className="z-10 max-w-xl p-4 text-shadow-[0_1px_6px_#000] md:absolute lg:p-6">
        <p className="eyebrow text-gold">Chapter {number}</p>
        <h2 className="font-display text-2xl font-bold text-gold-bright lg:text-3xl">{name}</h2>
        <p className="font-serif leading-snug text-ink">{about}</p>
      </div>
      <div className="relative aspect-3/7 max-h-224 w-full md:aspect-25/12">
        <Picture path={`maps/${id}-tall`} className="absolute size-full object-cover object-top md:hidden" />
        <Picture path={`maps/${id}-wide`} className="absolute size-full object-cover max-md:hidden" />
        <Road shape="tall" {...road} className="md:hidden" />
        <Road shape="wide" {...road} className="max-md:hidden" />
        <ol>
          {encounters.map((encounter, index) => {
            const [wide, tall] = [stopAt('wide', index, road.stops), stopAt('tall', index, road.stops)];
            const place = cssVariables({ 'wide-x': wide.x, 'wide-y': wide.y, 'tall-x': tall.x, 'tall-y': tall.y });
            return (
              <li key={encounter.id} className="map-place" style={place}>
                <Stop encounter={encounter} {...stop} />
              </li>
            );
          })}
        </ol>
      </div>
      <div className="flex flex-wrap items-center gap-x-4 gap-y-2 px-4 py-3 text-sm lg:px-6">
        <p className="grow basis-80 text-muted">
          The prizes add up to <b className="text-parchment">{deck.name}</b>. {deck.description}
        </p>
        <Progress
          label={`Cards of ${deck.name} won`}
          value={cardsWon}
          max={deck.cards.length}
          className="w-32 max-sm:grow"
        />
        <p className="text-muted tabular-nums">
          {cardsWon} of {deck.cards.length}
        </p>
      </div>
    </section>
  );
}
