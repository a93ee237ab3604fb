import { type ReactNode, useEffect, useEffectEvent } from 'react';
import type { Move } from '@/engine';
import { BOT_LEVELS, BOTS } from '@/engine/bot/levels';
import { useViewer } from '../_api/viewer';
import { BotFailure } from '../_components/bots/bot-failure';
import { useBot } from '../_components/bots/use-bot';
import { Table, useLocalGame } from '../_components/table';
import { Button } from '../_components/ui/button';
import { Link } from '../_components/ui/link';
import { onDemand } from '../_components/ui/on-demand';
import { PracticeBar } from './practice-bar';
import { type Choices, type PracticeGame, takenBack } from './practice-game';
import { useHint } from './use-hint';

const PracticeReview = onDemand(async () => (await import('./practice-review')).PracticeReview);

interface PracticeTableProps {
  /** Read once. */
  game: PracticeGame;
  reviewing: boolean;
  /** Hears of the log at the start, and whenever it or `reviewing` changes. */
  onLog: (moves: readonly Move[], over: boolean) => void;
  onReview: (open: boolean) => void;
  /** Sets the table afresh, after these moves. */
  onResume: (moves: readonly Move[]) => void;
  onStart: (choices: Choices) => void;
  onChoose: () => void;
}

export function PracticeTable(props: PracticeTableProps): ReactNode {
  const { game, reviewing, onReview, onResume, onStart, onChoose } = props;
  const { choices, seat, seed, setup } = game;
  const viewer = useViewer();
  const opponent = useBot(choices.level, seed);
  const local = useLocalGame({ start: setup, history: game.moves, seat, opponent });
  const { view, history } = local;
  const report = useEffectEvent(() => props.onLog(history, view.result !== null));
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
      view={view}
      moves={local.moves}
      players={players}
      bottom={seat}
      onCommand={local.onCommand}
      guide={hint.guide}
      controls={<PracticeBar hint={hint} onTakeBack={earlier ? () => onResume(earlier) : undefined} />}
      notice={local.error && <BotFailure error={local.error} onRetry={() => onResume(history)} />}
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
