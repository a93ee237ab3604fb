import { PASSWORD } from '@/server/testing';
import { access, FORBIDDEN, MISSING, OK, type Row, SIGN_IN } from '@/server/testing/access';

export default access(async ({ site }) => {
  const { name } = await site.player();
  const hosts = (input?: unknown, answer = OK): Row => [input, SIGN_IN, FORBIDDEN, FORBIDDEN, answer];
  return {
    claim: [{ code: 'a guess' }, SIGN_IN, FORBIDDEN],
    settings: hosts(),
    changeSettings: hosts({ announcement: 'Hello' }),
    health: hosts(),
    noteBackup: hosts({ password: PASSWORD }),
    gameFiles: hosts({}),
    setRole: hosts({ name, role: 'player' }),
    resetPassword: hosts({ name }),
    deleteAccount: hosts({ name: (await site.player()).name, password: PASSWORD }),
    grantPacks: hosts({ name, count: 1 }),
    awardPrizes: hosts({ eventId: 'none', packs: [1] }, MISSING),
    banCard: hosts({ card: 'Banish', banned: false }),
  };
});
