import type { Queries } from '../db';
import type { Runtime } from '../runtime';

export const withdrawTrades: (runtime: Runtime, accountId: string) => Promise<void> = () => Promise.resolve();
export const expireTrades: (runtime: Runtime) => Promise<void> = () => Promise.resolve();
export const exportTrades: (db: Queries, accountId: string) => Promise<unknown> = () => Promise.resolve([]);
