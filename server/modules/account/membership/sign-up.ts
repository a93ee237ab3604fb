import type { Invitation, Services } from '@/server/modules/module';
import { Refusal } from '@/server/platform/refusal';
import { siteSettingsOf } from '@/server/platform/site-settings';
import { createAccount, hashPassword, hasRecoveryCode, isSameSecret, newRecoveryCode } from '../accounts';

export interface SignUpForm {
  name: string;
  password: string;
  inviteCode?: string;
  /** The id of a starter deck. */
  starter?: string;
  bot?: boolean;
  /** With a request id, repeating the request gives the first answer. */
  requestId?: string;
}

/** Refuses a newcomer who needs an invitation and has none. Gives the one that stood in for the invite code, if any. */
async function admit(services: Services, code: string): Promise<Invitation | null> {
  const { inviteCode } = await siteSettingsOf(services);
  if (inviteCode === '' || isSameSecret(code, inviteCode)) return null;
  for (const { findInvitation } of services.modules) {
    const invitation = await findInvitation?.(services.db, code, inviteCode);
    if (invitation) return invitation;
  }
  throw new Refusal(
    'FORBIDDEN',
    'invitation-needed',
    'That is not the invite code, or the invitation has run out. Ask whoever runs this site.',
  );
}

export async function signUp(services: Services, address: string, form: SignUpForm): Promise<{ recoveryCode: string }> {
  const { db, limits, modules } = services;
  await limits.spend('signUp', address);
  const invitation = await admit(services, form.inviteCode?.trim() ?? '');
  const passwordHash = await hashPassword(form.password);
  const recoveryCode = newRecoveryCode(form.requestId, form.password);
  try {
    await db.transaction(async (tx) => {
      const id = await createAccount(tx, form, passwordHash, recoveryCode);
      for (const { onSignUp } of modules) await onSignUp?.(tx, id, form);
      await invitation?.(tx, id);
    });
  } catch (error) {
    const repeat = error instanceof Refusal && (await hasRecoveryCode(db, form.name, recoveryCode));
    if (!repeat) throw error;
  }
  return { recoveryCode };
}
