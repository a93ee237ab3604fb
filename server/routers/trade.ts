import { router } from './trpc';

export const tradeRouter = router({});
