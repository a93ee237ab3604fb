import clsx from 'clsx';
import { Heart } from 'lucide-react';
import { type ReactNode, useEffect, useState } from 'react';
import { follow } from '@/app/_kit/api/stream';
import { CardArt } from '@/app/_kit/card/card-art';
import { Stat } from '@/app/_kit/card/stat';
import { POLL_MS, useProjectorKey } from '@/app/(tournaments)/_parts/use-tournament';
import { type CardDefinition, type MinionView, rulesetOf, type Seat, type View } from '@/engine';
import { counted } from '@/engine/text';
import type { TableNews } from '@/server/modules/game';
import { Frame } from './board';

function useSpectatorView(id: string, gameId: string): View | undefined {
  const key = useProjectorKey();
  const [view, setView] = useState<View>();
  useEffect(() => {
    const onNews = ({ progress }: TableNews): void => progress && setView(progress.view);
    return follow('event.featured', { input: () => ({ id, key, gameId }), onAnswer: onNews, onNews, pollMs: POLL_MS })
      .stop;
  }, [id, key, gameId]);
  return view;
}

function Minion({
  minion: { finish, attack, defence },
  card,
}: {
  minion: MinionView;
  card: CardDefinition;
}): ReactNode {
  return (
    <li aria-label={`${card.name}, ${attack}/${defence}`} className="relative h-22 w-18 min-w-0 animate-rise">
      <span className="absolute inset-0 overflow-hidden rounded-xl border-2 border-gold-deep">
        <CardArt card={card} finish={finish} />
      </span>
      <Stat kind="attack" value={attack} className="absolute! -bottom-2 -left-1 text-xl" />
      <Stat kind="defence" value={defence} className="absolute! -right-1 -bottom-2 text-xl" />
    </li>
  );
}

function Side({ view, seat, name }: { view: View; seat: Seat; name: string | null }): ReactNode {
  const { life, magic, handSize, minions, ritual } = view.players[seat];
  const { card } = rulesetOf(view);
  const facts = [`${magic} magic`, `${counted(handSize, 'card')} in hand`, ritual && card(ritual.card).name];
  return (
    <div className={clsx('flex min-h-0 flex-1 justify-between gap-1', seat === 0 ? 'flex-col-reverse' : 'flex-col')}>
      <div
        className={clsx(
          'flex items-center gap-3 rounded-lg border px-3 py-1',
          view.active === seat ? 'border-gold bg-gold/10' : 'border-line',
        )}
      >
        <div className="min-w-0 grow">
          <p translate="no" className="truncate font-serif text-2xl/7 font-bold">
            {name}
          </p>
          <p className="truncate text-sm text-muted">{facts.filter(Boolean).join(' · ')}</p>
        </div>
        <Heart aria-label="Life" className="size-7 shrink-0 fill-defence text-defence" />
        <span className="text-4xl font-bold tabular-nums">{life}</span>
      </div>
      <ul className="flex min-h-0 grow items-center justify-center gap-3.5">
        {minions.map((minion) => (
          <Minion key={minion.id} minion={minion} card={card(minion.card)} />
        ))}
      </ul>
    </div>
  );
}

interface FeaturedGameProps {
  eventId: string;
  gameId: string;
  /** By seat. */
  names: readonly (string | null)[];
}

/** A game as a spectator sees it, without hands. */
export function FeaturedGame({ eventId, gameId, names }: FeaturedGameProps): ReactNode {
  const view = useSpectatorView(eventId, gameId);
  return (
    <Frame title="Featured game" aside={view && `Turn ${view.turn}`} className="grow">
      {view && (
        <div className="flex h-full flex-col gap-1 pb-2">
          <Side view={view} seat={1} name={names[1] ?? null} />
          <hr className="border-line" />
          <Side view={view} seat={0} name={names[0] ?? null} />
        </div>
      )}
    </Frame>
  );
}
