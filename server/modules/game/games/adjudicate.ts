import type { GameState, Result } from '@/engine';
import { ruling } from './clock';
import { tryMove } from './play';
import type { GameServices } from './services';

/** Ends a game from outside, with the result that `judge` gives its latest position. After the end it does nothing. */
export function adjudicate(services: GameServices, gameId: string, judge: (state: GameState) => Result): Promise<void> {
  return services.games.exclusively(gameId, async (game) => {
    while (!game.head.state.result) {
      const { winner, reason } = judge(game.head.state);
      await tryMove(services, game, ruling(winner, reason));
    }
  });
}
