import { listDecks } from '../decks';
import { router, signedIn } from './trpc';

export const deckRouter = router({
  list: signedIn.query(({ ctx }) => listDecks(ctx.runtime.db, ctx.viewer.id)),
});
