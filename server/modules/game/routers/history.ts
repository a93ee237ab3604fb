import { z } from 'zod';
import { alwaysPublicProcedure, paging, publicProcedure, signedInProcedure } from '@/server/api/procedures';
import { router } from '@/server/api/trpc';
import { bannedPlayer, identifyBanned } from '@/server/modules/account';
import type { Services } from '@/server/modules/module';
import { linkId } from '@/server/platform/random-id';
import { exportPlayed, historyQuery, listGames, type ExportedGames, ownGameFiles, readableAccount } from '../history';

const nextPart = { after: linkId };

const partAfter = (services: Services, id: string, after: string): Promise<ExportedGames> =>
  services.limits.inTurn('export', id, () => exportPlayed(services, id, after));

export const historyRouter = router({
  list: publicProcedure
    .input(historyQuery.extend(paging).prefault({}))
    .query(async ({ ctx: { services, viewer }, input }) => {
      const accountId = await readableAccount(services.db, viewer?.id, input.player);
      return listGames(services.db, accountId, viewer?.id, input);
    }),

  /** The parts of `/history/games.ndjson`. */
  files: signedInProcedure
    .input(historyQuery.pick({ cursor: true, from: true }))
    .query(({ ctx: { services, viewer }, input }) =>
      services.limits.inTurn('export', viewer.id, () => ownGameFiles(services, viewer.id, input)),
    ),

  /** The parts of an account's `played` that did not fit in its export. */
  export: signedInProcedure
    .input(z.strictObject(nextPart))
    .query(({ ctx, input }) => partAfter(ctx.services, ctx.viewer.id, input.after)),

  exportBanned: alwaysPublicProcedure
    .input(bannedPlayer.extend(nextPart))
    .mutation(async ({ ctx, input }) => partAfter(ctx.services, (await identifyBanned(ctx, input)).id, input.after)),
});
