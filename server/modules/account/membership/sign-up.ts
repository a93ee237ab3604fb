import type { Invitation, Services } from '@/server/modules/module';
import { Refusal } from '@/server/platform/refusal';
import { siteSettingsOf } from '@/server/platform/site-settings';
import {
  addIdentity,
  chosenName,
  createAccount,
  hashPassword,
  hashRecoveryCode,
  hasRecoveryCode,
  type Identity,
  isSameSecret,
  newRecoveryCode,
  type SignedIn,
} from '../accounts';

export interface SignUpForm {
  name: string;
  inviteCode?: string;
  /** The id of a starter deck. */
  starter?: string;
  bot?: boolean;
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

interface Newcomer {
  services: Services;
  address: string;
  /** If this is a guest, their account becomes the member's. */
  viewer: SignedIn | null;
}

/** A way to sign in, and how to store it with a new account. */
interface WayIn {
  secrets(): Promise<{ passwordHash?: string; recoveryHash?: string }>;
  identity?: Identity;
}

async function enrol({ services, address, viewer }: Newcomer, form: SignUpForm, way: WayIn): Promise<SignedIn> {
  const { db, limits, modules } = services;
  await limits.spend('signUp', address);
  const invitation = await admit(services, form.inviteCode?.trim() ?? '');
  const secrets = await way.secrets();
  return db.transaction(async (tx) => {
    // A person's games must not become a bot's.
    const account = await createAccount(tx, form, secrets, viewer?.guest && !form.bot ? viewer.id : undefined);
    if (way.identity) await addIdentity(tx, account.id, way.identity);
    for (const { onSignUp } of modules) await onSignUp?.(tx, account.id, form);
    await invitation?.(tx, account.id);
    return account;
  });
}

/** With a request id, repeating the request gives the first answer. */
export async function signUp(
  newcomer: Newcomer,
  form: SignUpForm & { password: string; requestId?: string },
): Promise<{ recoveryCode: string }> {
  const recoveryCode = newRecoveryCode(form.requestId, form.password);
  try {
    await enrol(newcomer, form, {
      secrets: async () => ({
        passwordHash: await hashPassword(form.password),
        recoveryHash: hashRecoveryCode(recoveryCode),
      }),
    });
  } catch (error) {
    const repeat = error instanceof Refusal && (await hasRecoveryCode(newcomer.services.db, form.name, recoveryCode));
    if (!repeat) throw error;
  }
  return { recoveryCode };
}

/** A first sign-in through a provider. */
export function signUpAs(newcomer: Newcomer, form: Omit<SignUpForm, 'bot'>, identity: Identity): Promise<SignedIn> {
  return enrol(newcomer, { ...form, name: chosenName(form.name) }, { secrets: async () => ({}), identity });
}
