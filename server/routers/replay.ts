import { router } from './trpc';

export const replayRouter = router({});
