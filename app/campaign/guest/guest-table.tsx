import type { ReactNode } from 'react';
import { useViewer } from '@/app/_api/viewer';
import { BotFailure } from '@/app/_components/bots/bot-failure';
import { useBot } from '@/app/_components/bots/use-bot';
import { NotesButton } from '@/app/_components/solo/encounter-notes';
import { guestGame, type KeptGame, newGuestGame } from '@/app/_components/solo/guest-game';
import { mapPath, SIGN_UP_PATH } from '@/app/_components/solo/paths';
import { Spoils } from '@/app/_components/solo/spoils';
import { Table, useLocalGame } from '@/app/_components/table';
import { Button, ButtonLink } from '@/app/_components/ui/button';
import { useKeptGame } from '@/app/_components/ui/use-kept-game';
import type { Move, Setup } from '@/engine';
import { type Encounter, ENCOUNTERS, GUEST_ENCOUNTERS, HERO } from '@/engine/solo';
import { useKeptProgress } from './use-kept-progress';

export interface GuestTableProps {
  encounter: Encounter;
  setup: Setup;
  game: KeptGame & { moves: Move[] };
  /** Sets the table afresh, from what the browser keeps. */
  onReopen: () => void;
}

export function GuestTable({ encounter, setup, game, onReopen }: GuestTableProps): ReactNode {
  const opponent = useBot(encounter.level, game.seed);
  const local = useLocalGame({ start: setup, history: game.moves, seat: HERO, opponent });
  const viewer = useViewer();
  const save = useKeptGame(guestGame, onReopen);
  const spoils = useKeptProgress(encounter, game, local, save);
  const { result } = local.view;
  const won = result?.winner === HERO;
  const next = (viewer ? ENCOUNTERS : GUEST_ENCOUNTERS)[ENCOUNTERS.indexOf(encounter) + 1];

  function tryAgain(): void {
    if (save(newGuestGame(encounter.id, game.starter))) onReopen();
  }

  return (
    <Table
      view={local.view}
      moves={local.moves}
      players={[{ name: viewer?.name ?? 'Guest' }, { name: encounter.name, portrait: encounter.id }]}
      bottom={HERO}
      onCommand={local.onCommand}
      tools={<NotesButton encounter={encounter} />}
      notice={local.error && <BotFailure error={local.error} onRetry={onReopen} />}
      menu={[
        { label: 'Go to the map', href: mapPath() },
        { label: 'Concede', danger: true, disabled: !!result, confirm: 'Concede this game?', onSelect: local.concede },
      ]}
      result={{
        // The server says what an account is paid, which may have won this encounter before.
        details: won && !viewer && (
          <>
            <Spoils encounter={encounter} {...spoils} />
            <p className="text-sm text-muted">This browser keeps your prizes until you sign up.</p>
          </>
        ),
        actions: (
          <>
            {!won && viewer && (
              <ButtonLink href={mapPath(encounter)} variant="primary">
                Try again
              </ButtonLink>
            )}
            {!won && !viewer && (
              <Button variant="primary" onClick={tryAgain}>
                Try again
              </Button>
            )}
            {won && (
              <ButtonLink href={next ? mapPath(next) : SIGN_UP_PATH} variant="primary">
                {next ? 'Next encounter' : 'Sign up to go on'}
              </ButtonLink>
            )}
            <ButtonLink href={mapPath()}>Map</ButtonLink>
          </>
        ),
      }}
    />
  );
}
