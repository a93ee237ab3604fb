import { api, messageOf } from '@/app/_kit/api/client';
import type { TableMenuItem } from '@/app/_kit/table';
import { toast } from '@/app/_kit/ui/toast';
import { otherSeat } from '@/engine';
import type { GameReport } from '@/server/modules/game';
import type { TimedStatus } from './use-table-news';

type GameAction = 'abort' | 'claimWin' | 'concede' | 'declineDraw' | 'offerDraw';

/** Does something at the table that is no command, and says `done`, or why it failed. */
export function act(action: GameAction, gameId: string, done?: string): void {
  const call: Promise<unknown> = api.game[action].mutate({ gameId });
  call.then(
    () => done && toast(done),
    (error: unknown) => toast(messageOf(error), 'danger'),
  );
}

/** What a player can do from the menu. An item that can vanish comes last, so that no other slides into its place. */
export function playerActions(
  { id, seat, result, players, mayAbort }: GameReport,
  status?: TimedStatus,
): TableMenuItem[] {
  if (seat === null || result) return [];
  const offer = status?.drawOffer ?? null;
  const draw =
    offer === otherSeat(seat)
      ? { label: 'Accept the draw', confirm: 'Agree to a draw?', onSelect: () => act('offerDraw', id) }
      : {
          label: offer === seat ? 'Draw offered' : 'Offer a draw',
          disabled: offer === seat,
          onSelect: () => act('offerDraw', id, 'You have offered a draw.'),
        };
  const concede = { label: 'Concede', danger: true, confirm: 'Concede this game?', onSelect: () => act('concede', id) };
  const abort = {
    label: 'Abort',
    confirm: 'Abort this game? It will count for nothing.',
    onSelect: () => act('abort', id),
  };
  return [...(players.some(({ botLevel }) => botLevel) ? [] : [draw]), concede, ...(mayAbort[seat] ? [abort] : [])];
}
