import type { GameState, Result } from '@/engine';
import { tryMove } from './play';
import type { GameServices } from './services';

/** Ends a game for a reason outside it, with the result that `judge` gives its latest position. After the end it does nothing. */
export function adjudicate(services: GameServices, gameId: string, judge: (state: GameState) => Result): Promise<void> {
  return services.games.exclusively(gameId, async (game) => {
    while (!game.head.state.result) {
      await tryMove(services, game, {
        author: 'server',
        command: { type: 'adjudicate', result: judge(game.head.state) },
      });
    }
  });
}
