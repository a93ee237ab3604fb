import { exportHistory } from '../history';
import { router, signedIn } from './trpc';

export const historyRouter = router({
  list: signedIn.query(async ({ ctx }) => ({
    games: await exportHistory(ctx.runtime.db, ctx.viewer.id),
    nextCursor: null,
  })),
});
