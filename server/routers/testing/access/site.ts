import { access, OK } from '../scene';

export default access(() => ({ get: [undefined, OK, OK] }));
