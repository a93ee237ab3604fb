import type { Database } from '../../platform/db';
import type { Limits } from '../../platform/limits';
import { Refusal } from '../../platform/refusal';
import type { Settings } from '../../platform/settings';
import { createAccount, hashPassword, hasRecoveryCode, isSameSecret, newRecoveryCode } from '../accounts';
import { welcome } from '../collection';
import { giveDeck } from '../decks';
import { countPassUse, findPass } from '../events';
import { houseOf } from '../house';
import { isClaimCode, logAct } from '../moderation';

export interface SignUp {
  name: string;
  password: string;
  inviteCode?: string;
  /** The id of a starter deck. */
  starter?: string;
  /** With one, a repeat gets the first answer. */
  requestId?: string;
}

export async function signUp(
  { db, limits, settings }: { db: Database; limits: Limits; settings: Settings },
  address: string,
  form: SignUp,
): Promise<{ recoveryCode: string }> {
  await limits.spend('signUp', address);
  const code = form.inviteCode?.trim() ?? '';
  const { inviteCode } = await houseOf({ db, settings });
  const needsPass = inviteCode !== '' && !isSameSecret(code, inviteCode) && !(await isClaimCode(db, code));
  const pass = needsPass ? await findPass(db, inviteCode, code) : null;
  if (needsPass && !pass) {
    throw new Refusal(
      'FORBIDDEN',
      'That is not the invite code, or the invitation has run out. Ask whoever runs this site.',
    );
  }
  const passwordHash = await hashPassword(form.password);
  const recoveryCode = newRecoveryCode(form.requestId, form.password);
  try {
    await db.transaction(async (tx) => {
      const id = await createAccount(tx, form.name, passwordHash, recoveryCode);
      await giveDeck(tx, id, await welcome(tx, id, form.starter));
      if (!pass) return;
      await countPassUse(tx, pass);
      await logAct(tx, pass.issuerId, 'admit', { subjectId: id, detail: `by a pass to event ${pass.eventId}` });
    });
  } catch (error) {
    const repeat = error instanceof Refusal && (await hasRecoveryCode(db, form.name, recoveryCode));
    if (!repeat) throw error;
  }
  return { recoveryCode };
}
