// What the staff can do, from their page or from the shell. Each act commits together with its line in the log.
import {
  accountNamed,
  type ActKind,
  type Actor,
  deleteAccount,
  logAct,
  notify,
  refuseIfGuest,
  refuseUnlessAbove,
  renameAccount,
  type Role,
  setBanned,
  setPassword,
  setRole,
  unlinkIdentities,
  withdrawAccount,
} from '@/server/modules/account';
import { grantPacks, setCardBanned } from '@/server/modules/collection';
import type { Services } from '@/server/modules/module';
import { awardPrizes, setBannedInTournaments } from '@/server/modules/tournaments';
import type { Database, Transaction } from '@/server/platform/db';
import { randomId } from '@/server/platform/random-id';
import { changeSiteSettings, type SiteSettings, type SiteSettingsServices } from '@/server/platform/site-settings';

declare module '@/server/modules/account/inbox/kinds' {
  interface NoticeKinds {
    'role-given': { role: Role };
    renamed: { name: string };
    'password-reset': object;
  }
}

export const MOST_PACKS_GRANTED = 1000;

/** Who does something to the player called `name`. */
export interface StaffOrder {
  actor: Actor;
  name: string;
}

/** Runs a staff act on the named player, logs it, and returns that player's account id. */
function carryOut(
  db: Database,
  { actor, name }: StaffOrder,
  { kind, detail }: { kind: ActKind; detail?: string },
  work: (tx: Transaction, subjectId: string) => Promise<void>,
): Promise<string> {
  return db.transaction(async (tx) => {
    const subjectId = await accountNamed(tx, name);
    await refuseUnlessAbove(tx, actor, subjectId);
    await work(tx, subjectId);
    await logAct(tx, actor, kind, { subjectId, detail });
    return subjectId;
  });
}

/** Gives the new password. */
export async function resetPassword(db: Database, order: StaffOrder): Promise<string> {
  const password = randomId();
  await carryOut(db, order, { kind: 'reset-password' }, async (tx, id) => {
    await refuseIfGuest(tx, id, 'have a password');
    await setPassword(tx, id, password);
    await unlinkIdentities(tx, id);
    await notify(tx, [id], { kind: 'password-reset' });
  });
  return password;
}

/** A ban also signs the player out, and concedes their games. */
export async function changeBan(services: Services, order: StaffOrder, banned: boolean): Promise<void> {
  const accountId = await carryOut(services.db, order, { kind: banned ? 'ban' : 'unban' }, async (tx, id) => {
    await setBannedInTournaments(tx, id, banned);
    await setBanned(tx, id, banned);
  });
  if (banned) await withdrawAccount(services, accountId);
}

/** Deletes the account of a player who asks but can't sign in. It is banned first, in case the erasure is cut short. */
export async function deletePlayer(services: Services, order: StaffOrder): Promise<void> {
  const shut = (tx: Transaction, id: string): Promise<void> => setBanned(tx, id, true);
  await deleteAccount(services, await carryOut(services.db, order, { kind: 'delete-account' }, shut));
}

export async function renamePlayer(db: Database, order: StaffOrder, wanted: string): Promise<void> {
  await carryOut(db, order, { kind: 'rename', detail: order.name }, async (tx, id) => {
    await renameAccount(tx, id, wanted);
    await notify(tx, [id], { kind: 'renamed', name: wanted });
  });
}

export async function giveRole(db: Database, order: StaffOrder, role: Role): Promise<void> {
  await carryOut(db, order, { kind: 'set-role', detail: role }, async (tx, id) => {
    await setRole(tx, id, role);
    await notify(tx, [id], { kind: 'role-given', role });
  });
}

/** A host may give themselves packs, and the log shows it. */
export function givePacks(db: Database, { actor, name }: StaffOrder, count: number): Promise<void> {
  return db.transaction(async (tx) => {
    const subjectId = await accountNamed(tx, name);
    await grantPacks(tx, subjectId, count);
    await logAct(tx, actor, 'grant-packs', { subjectId, detail: String(count) });
  });
}

/** Gives how many players were paid. */
export function givePrizes(db: Database, actor: Actor, eventId: string, packs: number[]): Promise<number> {
  return db.transaction(async (tx) => {
    const paid = await awardPrizes(tx, eventId, packs);
    await logAct(tx, actor, 'award', { detail: `${packs.join(', ')} in event ${eventId}` });
    return paid;
  });
}

/** Gives the card's name. The ban commits first, so that the queues are emptied of the card one account at a time. */
export async function changeCardBan(services: Services, actor: Actor, card: string, banned: boolean): Promise<string> {
  const { name } = await setCardBanned(services, card, banned);
  await logAct(services.db, actor, banned ? 'ban-card' : 'unban-card', { detail: name });
  return name;
}

/** Words a change of settings for the staff's log. The invite code is left out, because moderators read the log. */
function describeChange(change: Partial<SiteSettings>): string {
  const { siteName, announcement, inviteCode, gallery, membersOnly, guests } = change;
  return [
    siteName !== undefined && `named it “${siteName || 'Sorcery'}”`,
    announcement !== undefined && (announcement ? `announced “${announcement}”` : 'took down the announcement'),
    inviteCode !== undefined && 'changed the invite code',
    gallery !== undefined && `${gallery ? 'opened' : 'closed'} the gallery`,
    membersOnly !== undefined && (membersOnly ? 'closed it to all but members' : 'opened it to visitors'),
    guests !== undefined && `turned guests ${guests ? 'on' : 'off'}`,
  ]
    .filter(Boolean)
    .join('; ');
}

export function changeSite(
  { db, settings }: SiteSettingsServices,
  actor: Actor,
  change: Partial<SiteSettings>,
): Promise<void> {
  return db.transaction(async (tx) => {
    await changeSiteSettings({ db: tx, settings }, change);
    await logAct(tx, actor, 'change-site', { detail: describeChange(change) });
  });
}
