import type { Result } from '@/engine';
import { tryMove } from '../modules/game/games/play';
import type { TestPlayer, TestSite } from '.';

/** Ends a player's game against a bot by a ruling, through the same ending as any other game. */
export async function decide({ services }: TestSite, { api }: TestPlayer, gameId: string, outcome: 'win' | 'draw') {
  const { seat } = await api.game.get({ gameId });
  const result: Result = outcome === 'win' ? { winner: seat, reason: 'life' } : { winner: null, reason: 'turn-limit' };
  await services.games.exclusively(gameId, async (game) => {
    while (!game.head.state.result)
      await tryMove(services, game, { author: 'server', command: { type: 'adjudicate', result } });
  });
}
