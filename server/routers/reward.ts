import { router } from './trpc';

export const rewardRouter = router({});
