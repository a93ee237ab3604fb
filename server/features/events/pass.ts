// An event's pass stands in for the site's invite code, so that its QR code can let a newcomer in. The code itself is
// never sent to anyone. A pass stops working when the event stops taking entries, or when the host changes the code.
import { createHmac } from 'node:crypto';
import { takesEntries } from '@/engine/events';
import type { Queries } from '../../platform/db';
import { isSameSecret } from '../accounts';
import { houseOf, type HouseServices } from '../house';
import { type Bearer, readAsOrganiser } from './projector';
import { readEvent } from './store';

function passTo(id: string, inviteCode: string): string {
  return `${id}.${createHmac('sha256', inviteCode).update(id).digest('base64url').slice(0, 12)}`;
}

/** Null on a site that anyone may join. */
export async function eventPass(services: HouseServices, bearer: Bearer): Promise<string | null> {
  const { id } = await readAsOrganiser(services.db, bearer);
  const { inviteCode } = await houseOf(services);
  return inviteCode ? passTo(id, inviteCode) : null;
}

export async function isEventPass(db: Queries, inviteCode: string, text: string): Promise<boolean> {
  const [id = ''] = text.split('.');
  return isSameSecret(text, passTo(id, inviteCode)) && takesEntries(await readEvent(db, id));
}
