import type { DecksChange, Services } from '@/server/modules/module';

export type CollectionServices = Pick<Services, 'db' | 'modules'>;

/**
 * Tells every module that a deck or some copies have gone, so that players hear of it at once. Safety does not rest on
 * this: a queue ticket, a challenge and a trade offer are each checked again when they are taken up.
 */
export async function announceDecksChanged({ db, modules }: CollectionServices, change: DecksChange): Promise<void> {
  for (const { onDecksChanged } of modules) await onDecksChanged?.(db, change);
}
