// What a host decides about their site, on its page or in the environment.
import { sql } from 'drizzle-orm';
import { only, type Queries } from '../db';
import { hint, type Hints, type Topic } from '../hints';
import { randomId } from '../random-id';
import { Refusal } from '../refusal';
import type { Settings } from '../settings';
import { siteSettings } from './tables';

/** An empty text means that there is none. */
export type SiteSettings = Omit<typeof siteSettings.$inferSelect, 'singleton'>;

export interface SiteSettingsServices {
  db: Queries;
  settings: Pick<Settings, 'fixed'>;
}

const VARIABLES: Record<keyof SiteSettings, string> = {
  siteName: 'SORCERY_SITE_NAME',
  announcement: 'SORCERY_ANNOUNCEMENT',
  inviteCode: 'SORCERY_INVITE_CODE',
  gallery: 'SORCERY_GALLERY',
  membersOnly: 'SORCERY_MEMBERS_ONLY',
  guests: 'SORCERY_GUESTS',
};

const CLOSED: Topic<null> = { name: 'site-closed' };

/** Of two servers that make a code at once, both keep the first. */
async function makeInviteCode(db: Queries): Promise<string> {
  const inviteCode = randomId();
  const set = { inviteCode: sql`coalesce(nullif(${siteSettings.inviteCode}, ''), ${inviteCode})` };
  const kept = await db
    .insert(siteSettings)
    .values({ inviteCode })
    .onConflictDoUpdate({ target: siteSettings.singleton, set })
    .returning();
  return only(kept).inviteCode;
}

/** A site for members only always has an invite code, or any stranger could become a member. */
export async function siteSettingsOf({ db, settings: { fixed } }: SiteSettingsServices): Promise<SiteSettings> {
  const [stored] = await db.select().from(siteSettings);
  const membersOnly = fixed.membersOnly ?? stored?.membersOnly ?? false;
  return {
    siteName: (fixed.siteName ?? stored?.siteName) || 'Sorcery',
    announcement: fixed.announcement ?? stored?.announcement ?? '',
    inviteCode: fixed.inviteCode || stored?.inviteCode || (membersOnly ? await makeInviteCode(db) : ''),
    gallery: fixed.gallery ?? stored?.gallery ?? true,
    membersOnly,
    guests: fixed.guests ?? stored?.guests ?? true,
  };
}

// Two SQL conditions. They read the table alone, since a server stores these settings of its environment as it starts.
/** The guests that the site has may go on playing. */
export const KEEPS_GUESTS = sql<boolean>`not exists (select from house_rules where not guests or members_only)`;
/** The site takes new guests, which one that needs an invitation never does. */
export const ADMITS_GUESTS = sql<boolean>`${KEEPS_GUESTS} and not exists (select from house_rules where invite_code <> '')`;

/** For each rule that the environment has fixed, the variable that did. */
export function fixedSettings({
  fixed,
}: SiteSettingsServices['settings']): Partial<Record<keyof SiteSettings, string>> {
  const set = new Set(Object.entries(fixed).flatMap(([rule, value]) => (value === undefined ? [] : rule)));
  return Object.fromEntries(Object.entries(VARIABLES).filter(([rule]) => set.has(rule)));
}

async function store(db: Queries, change: Partial<SiteSettings>): Promise<void> {
  await db.insert(siteSettings).values(change).onConflictDoUpdate({ target: siteSettings.singleton, set: change });
  if (change.membersOnly) hint(db, CLOSED, '', null);
}

export async function changeSiteSettings(
  { db, settings }: SiteSettingsServices,
  change: Partial<SiteSettings>,
): Promise<void> {
  const fixed = Object.entries(fixedSettings(settings)).find(([rule]) => rule in change);
  if (fixed)
    throw new Refusal('CONFLICT', 'setting-fixed', `That is fixed by ${fixed[1]} in the server's environment.`, {
      variable: fixed[1],
    });
  await store(db, change);
}

/**
 * Stores the access settings that the environment fixes, so that starting without those variables does not open the
 * site.
 */
export async function keepFixedSettings({ db, settings: { fixed } }: SiteSettingsServices): Promise<void> {
  const { inviteCode, membersOnly, gallery, guests } = fixed;
  const guards = { inviteCode, membersOnly, gallery, guests };
  if (Object.values(guards).some((value) => value !== undefined)) await store(db, guards);
}

/** Calls `listener` when the site is closed to all but its members, on whichever server. The hint may be lost. */
export function onSiteClosed(hints: Hints, listener: () => void): void {
  hints.subscribe(CLOSED, '', listener);
}
