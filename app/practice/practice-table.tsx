import dynamic from 'next/dynamic';
import { type ReactNode, useEffect, useState } from 'react';
import { BOT_LEVELS, BOTS } from '@/engine/bot/levels';
import { useViewer } from '../_api/viewer';
import { useBot } from '../_components/bots/use-bot';
import { Table, useLocalGame } from '../_components/table';
import { Button } from '../_components/ui/button';
import { Link } from '../_components/ui/link';
import { Loading } from '../_components/ui/states';
import type { Choices, PracticeGame } from './practice-game';
import { store } from './storage';

const PracticeReview = dynamic(async () => (await import('./practice-review')).PracticeReview, {
  loading: () => <Loading />,
});

interface PracticeTableProps {
  game: PracticeGame;
  onStart: (choices: Choices) => void;
  onChoose: () => void;
}

export function PracticeTable({ game, onStart, onChoose }: PracticeTableProps): ReactNode {
  const { choices, seat, seed, setup } = game;
  const viewer = useViewer();
  const opponent = useBot(choices.level, seed);
  const local = useLocalGame({ start: setup, history: game.moves, seat, opponent });
  const { view, history } = local;
  const [reviewing, setReviewing] = useState(false);
  useEffect(() => store({ ...game, moves: history }), [game, history]);

  const [you, bot] = [{ name: viewer?.name ?? 'Guest' }, { name: BOTS[choices.level].name }];
  const harder = view.result?.winner === seat ? BOT_LEVELS[BOT_LEVELS.indexOf(choices.level) + 1] : undefined;
  const players = seat === 0 ? ([you, bot] as const) : ([bot, you] as const);

  if (reviewing) {
    return (
      <PracticeReview setup={setup} game={local} players={players} seat={seat} onClose={() => setReviewing(false)} />
    );
  }
  return (
    <Table
      view={view}
      moves={local.moves}
      players={players}
      bottom={seat}
      onCommand={local.onCommand}
      notice={local.error?.message}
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
            Practice games are not stored.{' '}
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
            <Button onClick={() => setReviewing(true)}>Review</Button>
            <Button onClick={onChoose}>Change level or deck</Button>
          </>
        ),
      }}
    />
  );
}
