import type { ReactNode } from 'react';
import { useViewer } from '@/app/_kit/api/viewer';
import { useLocalSession } from '@/app/_kit/session/use-local-session';
import { Table } from '@/app/_kit/table';
import { Button, ButtonLink } from '@/app/_kit/ui/button';
import { BotFailure } from '@/app/(game)/_parts/bots/bot-failure';
import { useBot } from '@/app/(game)/_parts/bots/use-bot';
import type { Setup } from '@/engine';
import { type Encounter, ENCOUNTERS, VISITOR_ENCOUNTERS, HERO } from '@/engine/solo';
import { NotesButton } from '../../_parts/campaign/encounter-notes';
import { visitorGame, type KeptGame, newVisitorGame } from '../../_parts/campaign/visitor-game';
import { mapPath, SIGN_UP_PATH } from '../../_parts/campaign/paths';
import { Spoils } from '../../_parts/campaign/spoils';
import { useVisitorWin } from './use-visitor-win';

export interface VisitorTableProps {
  encounter: Encounter;
  setup: Setup;
  game: KeptGame;
  /** Sets the table afresh, from what the browser keeps. */
  onReopen: () => void;
}

export function VisitorTable({ encounter, setup, game, onReopen }: VisitorTableProps): ReactNode {
  const opponent = useBot(encounter.level, game.seed);
  const win = useVisitorWin(encounter, game);
  const saved = { game, slot: visitorGame, onSaved: win.keep, onMovedOn: onReopen };
  const local = useLocalSession({ start: setup, seat: HERO, opponent, saved });
  const viewer = useViewer();
  const { result } = local.view;
  const won = result?.winner === HERO;
  const next = (viewer ? ENCOUNTERS : VISITOR_ENCOUNTERS)[ENCOUNTERS.indexOf(encounter) + 1];

  function tryAgain(): void {
    // Another tab may have begun the next game already.
    if (visitorGame.get()?.over) visitorGame.set(newVisitorGame(encounter.id, game.starter));
    onReopen();
  }

  return (
    <Table
      session={local}
      players={[{ name: viewer?.name ?? 'Guest' }, { name: encounter.name, portrait: encounter.id }]}
      bottom={HERO}
      tools={<NotesButton encounter={encounter} />}
      notice={local.failure && <BotFailure {...local.failure} />}
      menu={[
        { label: 'Go to the map', href: mapPath() },
        { label: 'Concede', danger: true, disabled: !!result, confirm: 'Concede this game?', onSelect: local.concede },
      ]}
      result={{
        // The server says what an account is paid, which may have won this encounter before.
        details: won && !viewer && (
          <>
            <Spoils encounter={encounter} {...win.spoilsOf(local)} />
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
