import type { ReactNode } from 'react';
import { visit } from '@/app/_kit/api/visit';
import { CharacterPortrait } from '@/app/_kit/card/character-portrait';
import { Picture } from '@/app/_kit/card/picture';
import { RUN } from '@/engine/solo';
import { counted } from '@/engine/text';
import { mapPath } from './campaign/paths';
import { Tile } from './tile';

const LANDSCAPE = 'size-full object-cover';

/** The next encounter, or the one under way. */
export async function CampaignTile({ className }: { className?: string }): Promise<ReactNode> {
  const { api, viewer } = await visit();
  const { won, total, encounter, gameId } = await api.campaign.next();
  // Only a visitor's browser knows how far they have come.
  const next = viewer ? encounter : null;
  const standing = next
    ? `Next: ${next.name}, in ${next.chapter}.`
    : 'You have won them all. Each has a harder goal, too.';
  return (
    <Tile
      href={gameId ? `/game/${gameId}` : mapPath(next ?? undefined)}
      title="Campaign"
      picture={
        <div className="relative size-full">
          <Picture path="maps/vale-wide" className={LANDSCAPE} />
          {encounter && (
            <CharacterPortrait
              id={encounter.id}
              className="absolute top-3 left-1/2 h-3/5 -translate-x-1/2 border-2 border-gold shadow-glow"
            />
          )}
        </div>
      }
      progress={viewer ? `${won} of ${total} won` : counted(total, 'encounter')}
      action={gameId ? 'Return to your encounter' : 'Open the map'}
      className={className}
    >
      {gameId
        ? 'A game awaits you.'
        : viewer
          ? standing
          : 'Three chapters of rivals, each with a twist. The first few need no account.'}
    </Tile>
  );
}

/** The run under way, or else an invitation to one. */
export async function RunTile({ className }: { className?: string }): Promise<ReactNode> {
  const { api, viewer } = await visit();
  const current = viewer && (await api.run.current());
  const run = current?.run?.state === 'over' ? null : current?.run;
  const score = run && `${counted(run.wins, 'win')}, ${counted(run.losses, 'loss', 'losses')}`;
  return (
    <Tile
      href={current?.gameId ? `/game/${current.gameId}` : '/runs'}
      title="Draft run"
      picture={<Picture path="maps/barrows-wide" className={LANDSCAPE} />}
      progress={run?.state === 'drafting' ? 'Drafting' : (score ?? 'Free to enter')}
      action={current?.gameId ? 'Return to your run’s game' : run ? 'Go on with your run' : 'Draft a deck'}
      className={className}
    >
      Pick a deck from all the cards, and win {RUN.wins} games before you lose {RUN.losses}.
    </Tile>
  );
}
