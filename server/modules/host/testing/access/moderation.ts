import { access, FORBIDDEN, MISSING, OK, type Row, SIGN_IN } from '@/server/testing/access';

export default access(async ({ site, owned }) => {
  const { name } = await site.player();
  const staff = (input?: unknown, answer = OK): Row => [input, SIGN_IN, FORBIDDEN, answer];
  return {
    report: [{ reason: 'stalling', name: owned.name, gameId: owned.gameId }, SIGN_IN, MISSING],
    queue: staff(),
    judge: staff({ id: 0, upheld: true }, 'CONFLICT'),
    roster: staff({}),
    log: staff({}),
    rename: staff({ name, to: name }),
    ban: staff({ name, banned: true }),
  };
});
