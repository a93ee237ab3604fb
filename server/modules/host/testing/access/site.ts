import { access, OK } from '@/server/testing/access';

export default access(() => ({ get: [undefined, OK, OK] }));
