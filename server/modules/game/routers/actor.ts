import { refuseProgramOfPerson, type SignedIn } from '@/server/modules/account';
import type { GameCache } from '../games';

/** The id of the account that a caller acts as in a game. Refuses a person's token in a rated one. */
export async function actorIn(
  { services, viewer }: { services: { games: GameCache }; viewer: SignedIn },
  { gameId }: { gameId: string },
): Promise<string> {
  if (viewer.token && (await services.games.known(gameId)).terms.ratingPool) refuseProgramOfPerson(viewer);
  return viewer.id;
}
