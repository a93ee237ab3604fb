// What the staff can do, from their page or from the shell. Each act commits together with its line in the log.
import type { Database, Transaction } from '../../platform/db';
import { randomId } from '../../platform/random-id';
import { Refusal } from '../../platform/refusal';
import { accountNamed, renameAccount, type Role, roleOf, setBanned, setPassword, setRole } from '../accounts';
import { grantPacks } from '../collection';
import { setCardBanned } from '../commitments';
import { awardPrizes, setBannedInEvents } from '../events';
import { changeHouse, type House, type HouseServices } from '../house';
import { notify } from '../inbox';
import { type Actor, logAct } from './log';
import type { ActKind } from './tables';

declare module '../inbox/kinds' {
  interface NoticeKinds {
    'role-given': { role: Role };
    renamed: { name: string };
    'password-reset': object;
  }
}

export const MOST_PACKS_GRANTED = 1000;

/** Nobody judges their own case, which also keeps the last host in office, and only a host acts on the staff. */
export async function refuseUnlessAbove(tx: Transaction, actor: Actor, subjectId: string): Promise<void> {
  if (actor === null) return;
  if (actor === subjectId) throw new Refusal('FORBIDDEN', 'You cannot do that to your own account.');
  if ((await roleOf(tx, actor)) !== 'host' && (await roleOf(tx, subjectId)) !== 'player') {
    throw new Refusal('FORBIDDEN', 'Only a host can do that to a moderator or a host.');
  }
}

/** Who does something to the player called `name`. */
export interface Order {
  actor: Actor;
  name: string;
}

/** Gives the id of the account that it was done to. */
function carryOut(
  db: Database,
  { actor, name }: Order,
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
export async function resetPassword(db: Database, order: Order): Promise<string> {
  const password = randomId();
  await carryOut(db, order, { kind: 'reset-password' }, async (tx, id) => {
    await setPassword(tx, id, password);
    await notify(tx, [id], { kind: 'password-reset' });
  });
  return password;
}

export function changeBan(db: Database, order: Order, banned: boolean): Promise<string> {
  return carryOut(db, order, { kind: banned ? 'ban' : 'unban' }, async (tx, id) => {
    await setBannedInEvents(tx, id, banned);
    await setBanned(tx, id, banned);
  });
}

/** Shuts the account, so that it stays shut if its erasure, which follows, is cut short. Gives its id. */
export function orderDeletion(db: Database, order: Order): Promise<string> {
  return carryOut(db, order, { kind: 'delete-account' }, (tx, id) => setBanned(tx, id, true));
}

export async function renamePlayer(db: Database, order: Order, wanted: string): Promise<void> {
  await carryOut(db, order, { kind: 'rename', detail: order.name }, async (tx, id) => {
    await renameAccount(tx, id, wanted);
    await notify(tx, [id], { kind: 'renamed', name: wanted });
  });
}

export async function giveRole(db: Database, order: Order, role: Role): Promise<void> {
  await carryOut(db, order, { kind: 'set-role', detail: role }, async (tx, id) => {
    await setRole(tx, id, role);
    await notify(tx, [id], { kind: 'role-given', role });
  });
}

/** A host may give themselves packs, and the log shows it. */
export function givePacks(db: Database, { actor, name }: Order, count: number): Promise<void> {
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
export async function changeCardBan(db: Database, actor: Actor, card: string, banned: boolean): Promise<string> {
  const { name } = await setCardBanned(db, card, banned);
  await logAct(db, actor, banned ? 'ban-card' : 'unban-card', { detail: name });
  return name;
}

/** Moderators read the log, and the invite code is not theirs to know. */
function describeChange({ siteName, announcement, inviteCode, gallery, membersOnly }: Partial<House>): string {
  return [
    siteName !== undefined && `named it “${siteName || 'Sorcery'}”`,
    announcement !== undefined && (announcement ? `announced “${announcement}”` : 'took down the announcement'),
    inviteCode !== undefined && 'changed the invite code',
    gallery !== undefined && `${gallery ? 'opened' : 'closed'} the gallery`,
    membersOnly !== undefined && (membersOnly ? 'closed it to all but members' : 'opened it to visitors'),
  ]
    .filter(Boolean)
    .join('; ');
}

export function changeSite({ db, settings }: HouseServices, actor: Actor, change: Partial<House>): Promise<void> {
  return db.transaction(async (tx) => {
    await changeHouse({ db: tx, settings }, change);
    await logAct(tx, actor, 'change-site', { detail: describeChange(change) });
  });
}
