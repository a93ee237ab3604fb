import { historyQuery, listGames, readableAccount } from '../features/history';
import { open, router } from './trpc';

export const historyRouter = router({
  list: open.input(historyQuery.prefault({})).query(async ({ ctx: { services, viewer }, input }) => {
    const accountId = await readableAccount(services.db, viewer?.id, input.player);
    return listGames(services.db, accountId, viewer?.id, input);
  }),
});
