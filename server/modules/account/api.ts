import { z } from 'zod';
import { acting, answering, SCOPES } from '@/server/api/operations';

export const api = {
  account: {
    signUp: answering(
      [],
      'Makes an account. The recovery code is derived from `requestId`, so keep that secret too.',
      z.object({ recoveryCode: z.string() }),
    ),
    me: answering(
      SCOPES,
      'Whose token this is. A bot’s name begins with its label.',
      z.object({ name: z.string(), bot: z.boolean() }),
    ),
  },
  token: {
    create: answering(
      [],
      'Makes a token, which is shown only this once.',
      z.object({ id: z.uuid(), token: z.string() }),
    ),
    revoke: acting([], 'Ends a token, and closes its sockets.'),
  },
};
