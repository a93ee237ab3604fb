import { type ReactNode, useEffect, useEffectEvent } from 'react';
import { useViewer } from '@/app/_kit/api/viewer';
import { useLocalSession } from '@/app/_kit/session/use-local-session';
import { Table } from '@/app/_kit/table';
import { Button } from '@/app/_kit/ui/button';
import { Link } from '@/app/_kit/ui/link';
import { onDemand } from '@/app/_kit/ui/on-demand';
import { BotFailure } from '@/app/(game)/_parts/bots/bot-failure';
import { useBot } from '@/app/(game)/_parts/bots/use-bot';
import type { Move } from '@/engine';
import { BOT_LEVELS, BOTS } from '@/engine/bot/levels';
import { PracticeBar } from './practice-bar';
import { type Choices, keptGame, type PracticeGame, takenBack } from './practice-game';
import { useHint } from './use-hint';

const PracticeReview = onDemand(async () => (await import('./practice-review')).PracticeReview);

interface PracticeTableProps {
  /** Read once. */
  game: PracticeGame;
  reviewing: boolean;
  /** Called at the start, after each move, and when `reviewing` changes. */
  onProgress: (over: boolean) => void;
  /** Called when another tab has played on. */
  onMovedOn?: () => void;
  onReview: (open: boolean) => void;
  /** Sets the table afresh, after these moves. */
  onResume: (moves: Move[]) => void;
  onStart: (choices: Choices) => void;
  onChoose: () => void;
}

export function PracticeTable(props: PracticeTableProps): ReactNode {
  const { game, reviewing, onMovedOn, onReview, onResume, onStart, onChoose } = props;
  const { choices, seat, seed, setup } = game;
  const viewer = useViewer();
  const opponent = useBot(choices.level, seed);
  const local = useLocalSession({ start: setup, seat, opponent, saved: { game, slot: keptGame, onMovedOn } });
  const { view, history } = local;
  const report = useEffectEvent(() => props.onProgress(view.result !== null));
  useEffect(() => report(), [history, reviewing]);

  const [you, bot] = [{ name: viewer?.name ?? 'Guest' }, { name: BOTS[choices.level].name }];
  const harder = view.result?.winner === seat ? BOT_LEVELS[BOT_LEVELS.indexOf(choices.level) + 1] : undefined;
  const players = seat === 0 ? ([you, bot] as const) : ([bot, you] as const);
  const hint = useHint(local, seed);
  const earlier = takenBack({ seat, moves: history });

  if (reviewing && view.result) {
    return <PracticeReview setup={setup} game={local} players={players} seat={seat} onClose={() => onReview(false)} />;
  }
  return (
    <Table
      session={local}
      players={players}
      bottom={seat}
      guide={hint.guide}
      controls={<PracticeBar hint={hint} onTakeBack={earlier ? () => onResume(earlier) : undefined} />}
      notice={local.failure && <BotFailure {...local.failure} />}
      menu={[
        { label: 'New game', onSelect: onChoose },
        { label: 'Tutorial', href: '/tutorial' },
        { label: 'Home', href: '/' },
        {
          label: 'Concede',
          danger: true,
          disabled: !!view.result,
          confirm: 'Concede this game?',
          onSelect: local.concede,
        },
      ]}
      result={{
        details: (
          <p className="text-sm text-muted">
            Practice is not kept in History, and pays nothing.{' '}
            <Link className="link" href={viewer ? '/play' : '/sign-up'}>
              {viewer ? 'Go to the lobby' : 'Make a free account'}
            </Link>{' '}
            to play people, and to earn cards.
          </p>
        ),
        actions: (
          <>
            <Button variant="primary" onClick={() => onStart({ ...choices, level: harder ?? choices.level })}>
              {harder ? `Play the ${BOTS[harder].name}` : 'Play again'}
            </Button>
            <Button onClick={() => onReview(true)}>Review</Button>
            <Button onClick={onChoose}>Change level or deck</Button>
          </>
        ),
      }}
    />
  );
}
