import account from '@/server/modules/account/testing/limits';
import collection from '@/server/modules/collection/testing/limits';
import community from '@/server/modules/community/testing/limits';
import game from '@/server/modules/game/testing/limits';
import host from '@/server/modules/host/testing/limits';
import lobby from '@/server/modules/lobby/testing/limits';
import solo from '@/server/modules/solo/testing/limits';
import tournaments from '@/server/modules/tournaments/testing/limits';
import workshop from '@/server/modules/workshop/testing/limits';
import type { Call } from '@/server/testing/limits';

/** The account's come last, because they end its session. */
export const CALLS: Record<string, Call> = {
  ...game,
  ...lobby,
  ...collection,
  ...solo,
  ...workshop,
  ...tournaments,
  ...community,
  ...host,
  ...account,
};
