import { generateVAPIDKeys, type VapidKeys } from 'web-push';
import { only, type Queries } from '@/server/platform/db';
import { pushKeys } from './tables';

export async function siteKeys(db: Queries): Promise<VapidKeys> {
  const read = (): Promise<VapidKeys[]> =>
    db.select({ publicKey: pushKeys.publicKey, privateKey: pushKeys.privateKey }).from(pushKeys);
  const [kept] = await read();
  if (kept) return kept;
  await db.insert(pushKeys).values(generateVAPIDKeys()).onConflictDoNothing();
  return only(await read());
}
