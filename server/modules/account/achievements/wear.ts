import { ACHIEVEMENTS, CARD_BACKS, type Look, mayWear, PORTRAITS } from '@/engine/honours';
import type { Database } from '@/server/platform/db';
import { Refusal } from '@/server/platform/refusal';
import { lockActiveAccounts, type Looks, setLooks } from '../accounts';
import { achievementsOf } from './earn';

/** Changes those of an account's looks that are given, to ones that it has earned. */
export function wear(db: Database, accountId: string, looks: Partial<Looks>): Promise<void> {
  const { portrait, cardBack } = looks;
  const chosen: Look[] = [...(portrait ? [PORTRAITS[portrait]] : []), ...(cardBack ? [CARD_BACKS[cardBack]] : [])];
  return db.transaction(async (tx) => {
    await lockActiveAccounts(tx, [accountId]);
    const earned = (await achievementsOf(tx, accountId)).map(({ id }) => id);
    const locked = chosen.find((look) => !mayWear(look, earned));
    if (locked?.needs)
      throw new Refusal(
        'FORBIDDEN',
        'look-not-earned',
        `${locked.name} must be earned. ${ACHIEVEMENTS[locked.needs].text}`,
        { needs: locked.needs },
      );
    await setLooks(tx, accountId, looks);
  });
}
