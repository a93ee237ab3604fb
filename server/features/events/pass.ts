// An event's pass stands in for the site's invite code, so that its QR code can let a newcomer in. The code itself is
// never sent to anyone. A pass stops working when the event stops taking entries, or when the host changes the code.
import { createHmac } from 'node:crypto';
import { takesEntries } from '@/engine/events';
import type { Queries } from '../../platform/db';
import { Refusal } from '../../platform/refusal';
import { isSameSecret } from '../accounts';
import { readEvent, readRow } from './store';

interface Door {
  db: Queries;
  settings: { inviteCode?: string | undefined };
}

function passTo(id: string, inviteCode: string): string {
  return `${id}.${createHmac('sha256', inviteCode).update(id).digest('base64url').slice(0, 12)}`;
}

/** Null on a site that anyone may join. */
export async function eventPass({ db, settings }: Door, accountId: string, id: string): Promise<string | null> {
  if ((await readRow(db, id)).organiserId !== accountId)
    throw new Refusal('FORBIDDEN', 'Only the organiser can do that.');
  return settings.inviteCode ? passTo(id, settings.inviteCode) : null;
}

export async function isEventPass({ db, settings }: Door, text: string): Promise<boolean> {
  const [id = ''] = text.split('.');
  if (!settings.inviteCode || !isSameSecret(text, passTo(id, settings.inviteCode))) return false;
  return takesEntries(await readEvent(db, id));
}
