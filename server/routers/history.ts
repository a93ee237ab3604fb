import { historyQuery, listGames, readableAccount } from '../features/history';
import { open, router } from './trpc';

export const historyRouter = router({
  list: open.input(historyQuery.prefault({})).query(async ({ ctx: { runtime, viewer }, input }) => {
    const accountId = await readableAccount(runtime.db, viewer?.id, input.player);
    return listGames(runtime.db, accountId, viewer?.id, input);
  }),
});
