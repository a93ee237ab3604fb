import { signedInProcedure } from '@/server/api/procedures';
import { isAtLeast, type Role, roleOf } from '@/server/modules/account';
import { Refusal } from '@/server/platform/refusal';

const procedureFor = (role: Role): typeof signedInProcedure =>
  signedInProcedure.use(async ({ ctx, next }) => {
    if (isAtLeast(await roleOf(ctx.services.db, ctx.viewer.id), role)) return next();
    throw new Refusal('FORBIDDEN', 'role-needed', `Only a ${role} can do that.`, { role });
  });

export const moderatorProcedure = procedureFor('moderator');
export const hostProcedure = procedureFor('host');
