import { z } from 'zod';
import { printable } from '@/engine/text';
import { SCOPES } from '@/server/api/operations';
import { expensiveProcedure, noInput, signedInProcedure } from '@/server/api/procedures';
import { router } from '@/server/api/trpc';
import { createToken, listTokens, revokeToken } from '../tokens';

const LONGEST_NAME = 40;

const newToken = z.strictObject({
  name: z
    .string()
    .max(LONGEST_NAME, `A token’s name has at most ${LONGEST_NAME} characters.`)
    .overwrite((name) => printable(name, LONGEST_NAME).trim())
    .min(1, 'Give the token a name.'),
  scopes: z
    .array(z.enum(SCOPES, `The scopes are ${SCOPES.join(', ')}.`))
    .min(1, 'Choose at least one scope.')
    .overwrite((chosen) => SCOPES.filter((scope) => chosen.includes(scope))),
});

export const tokenRouter = router({
  list: signedInProcedure.input(noInput).query(({ ctx }) => listTokens(ctx.services.db, ctx.viewer.id)),

  create: expensiveProcedure
    .input(newToken)
    .mutation(({ ctx, input }) => createToken(ctx.services.db, ctx.viewer, input)),

  revoke: signedInProcedure
    .input(z.strictObject({ id: z.uuid('You have no such token.') }))
    .mutation(({ ctx, input }) => revokeToken(ctx.services.db, ctx.viewer.id, input.id)),
});
