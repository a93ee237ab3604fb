import { access, OK, withTokens } from '@/server/testing/access';

export default access(() => ({ list: withTokens('read decks play', [undefined, OK, OK]) }));
