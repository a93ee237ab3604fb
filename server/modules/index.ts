// The site's domains, lowest first. Each imports only those before it, and only through their `index.ts`.
import { createCallerFactory, router } from '../api/trpc';
import { accountModule } from './account';
import { collectionModule } from './collection';
import { communityModule } from './community';
import { gameModule } from './game';
import { hostModule } from './host';
import { lobbyModule } from './lobby';
import type { Module } from './module';
import { soloModule } from './solo';
import { tournamentsModule } from './tournaments';
import { workshopModule } from './workshop';

export const MODULES: readonly Module[] = [
  accountModule,
  gameModule,
  collectionModule,
  workshopModule,
  lobbyModule,
  soloModule,
  tournamentsModule,
  communityModule,
  hostModule,
];

// A loop over `MODULES` would lose the procedures' types.
export const appRouter = router({
  ...accountModule.routers,
  ...gameModule.routers,
  ...collectionModule.routers,
  ...workshopModule.routers,
  ...lobbyModule.routers,
  ...soloModule.routers,
  ...tournamentsModule.routers,
  ...communityModule.routers,
  ...hostModule.routers,
});

export type AppRouter = typeof appRouter;

export const createCaller = createCallerFactory({ _def: appRouter._def });
export type Caller = ReturnType<typeof createCaller>;
