// What a host decides about their site, on its page or in the environment.
import type { Queries } from '../../platform/db';
import { Refusal } from '../../platform/refusal';
import type { Settings } from '../../platform/settings';
import { houseRules } from './tables';

/** An empty text means that there is none. */
export type House = Omit<typeof houseRules.$inferSelect, 'singleton'>;

export interface HouseServices {
  db: Queries;
  settings: Pick<Settings, 'fixed'>;
}

const VARIABLES: Record<keyof House, string> = {
  siteName: 'SORCERY_SITE_NAME',
  announcement: 'SORCERY_ANNOUNCEMENT',
  inviteCode: 'SORCERY_INVITE_CODE',
  gallery: 'SORCERY_GALLERY',
};

export async function houseOf({ db, settings: { fixed } }: HouseServices): Promise<House> {
  const [stored] = await db.select().from(houseRules);
  return {
    siteName: (fixed.siteName ?? stored?.siteName) || 'Sorcery',
    announcement: fixed.announcement ?? stored?.announcement ?? '',
    inviteCode: fixed.inviteCode ?? stored?.inviteCode ?? '',
    gallery: fixed.gallery ?? stored?.gallery ?? true,
  };
}

/** For each rule that the environment has fixed, the variable that did. */
export function fixedRules({ fixed }: HouseServices['settings']): Partial<Record<keyof House, string>> {
  const set = new Set(Object.entries(fixed).flatMap(([rule, value]) => (value === undefined ? [] : rule)));
  return Object.fromEntries(Object.entries(VARIABLES).filter(([rule]) => set.has(rule)));
}

export async function changeHouse({ db, settings }: HouseServices, change: Partial<House>): Promise<void> {
  const fixed = Object.entries(fixedRules(settings)).find(([rule]) => rule in change);
  if (fixed) throw new Refusal('CONFLICT', `That is fixed by ${fixed[1]} in the server's environment.`);
  await db.insert(houseRules).values(change).onConflictDoUpdate({ target: houseRules.singleton, set: change });
}
