import type { Services } from '@/server/modules/module';

/** What it takes to make a move. Any move may end the game, and every module hears of that. */
export type GameServices = Pick<Services, 'db' | 'games' | 'modules'>;
