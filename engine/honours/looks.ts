import type { AchievementId } from './achievements';

export interface Look {
  name: string;
  /** Without it, everyone has this look. */
  needs?: AchievementId;
}

/** Ids are stored, so a released one stays. */
export const PORTRAITS = {
  adept: { name: 'The Adept' },
  witch: { name: 'The Witch' },
  knight: { name: 'The Knight' },
  fox: { name: 'The Fox' },
  owl: { name: 'The Owl' },
  duellist: { name: 'The Duellist' },
  imp: { name: 'The Imp', needs: 'first-win' },
  golem: { name: 'The Golem', needs: 'beat-master' },
  raven: { name: 'The Raven', needs: 'days-game' },
  spectre: { name: 'The Spectre', needs: 'last-gasp' },
  dragon: { name: 'The Dragon', needs: 'hoarder' },
  ogre: { name: 'The Ogre', needs: 'giant' },
  fairy: { name: 'The Fairy', needs: 'first-chapter' },
  kraken: { name: 'The Kraken', needs: 'campaign' },
  cat: { name: 'The Cat', needs: 'daily-puzzle' },
  lich: { name: 'The Lich', needs: 'full-run' },
  wolf: { name: 'The Wolf', needs: 'friend' },
  juggler: { name: 'The Juggler', needs: 'organiser' },
} as const satisfies Record<string, Look>;

export const CARD_BACKS = {
  midnight: { name: 'Midnight' },
  thicket: { name: 'Thicket' },
  forge: { name: 'Forge', needs: 'crafter' },
  frost: { name: 'Frost', needs: 'puzzler' },
  tide: { name: 'Tide', needs: 'event-player' },
  silver: { name: 'Silver', needs: 'silver-season' },
  regal: { name: 'Regal', needs: 'fifty-games' },
} as const satisfies Record<string, Look>;

export type PortraitId = keyof typeof PORTRAITS;
export type CardBackId = keyof typeof CARD_BACKS;

export function mayWear({ needs }: Look, earned: readonly AchievementId[]): boolean {
  return needs === undefined || earned.includes(needs);
}

/** What an achievement gives, in words. */
export function unlockedBy(id: AchievementId): string | undefined {
  const find = (looks: Record<string, Look>): Look | undefined =>
    Object.values(looks).find(({ needs }) => needs === id);
  const [portrait, back] = [find(PORTRAITS), find(CARD_BACKS)];
  return portrait ? `a portrait, ${portrait.name}` : back && `a card back, ${back.name}`;
}
