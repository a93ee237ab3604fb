import { router } from './trpc';

export const collectionRouter = router({});
