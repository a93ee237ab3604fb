import clsx from 'clsx';
import type { ReactNode } from 'react';
import { PlayerName } from '@/app/(account)/_parts/player-name';
import { counted } from '@/engine/text';
import { Avatar } from './avatar';

const MEDALS = ['text-gold-bright', 'text-parchment', 'text-ember'];

interface BoardProps<Player> {
  /** Best first. */
  players: readonly Player[];
  reader: string | undefined;
  heading: string;
  score: (player: Player) => ReactNode;
}

export function Board<Player extends { name: string; portrait: string | null; games: number }>(
  props: BoardProps<Player>,
): ReactNode {
  const { players, reader, heading, score } = props;
  return (
    <table className="data-table max-sm:[&_:is(td,th)]:px-1">
      <thead>
        <tr>
          <th className="w-0">
            <span className="sr-only">Place</span>
          </th>
          <th>Player</th>
          <th className="text-right!">{heading}</th>
        </tr>
      </thead>
      <tbody>
        {players.map((player, index) => (
          <tr key={player.name} className={clsx(player.name === reader && 'bg-gold/10')}>
            <td className={clsx('font-display text-lg font-bold', MEDALS[index] ?? 'text-muted')}>{index + 1}</td>
            <td>
              <span className="flex items-center gap-3">
                <Avatar portrait={player.portrait} className="size-9 max-[22rem]:hidden" />
                <span className="wrap-anywhere *:whitespace-normal">
                  <PlayerName name={player.name} />
                  <span className="block text-xs text-muted">{counted(player.games, 'game')}</span>
                </span>
              </span>
            </td>
            <td className="w-0 text-right font-semibold">{score(player)}</td>
          </tr>
        ))}
      </tbody>
    </table>
  );
}
