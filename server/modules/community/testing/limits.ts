import { aFan, call, each, given, longest } from '@/server/testing/limits';
import { fan, HOARDER } from '@/server/testing/limits/seed';

export default {
  'honour.forGame': longest,
  ...each('friend.ties friend.list friend.leaderboard player.leaderboard player.online player.blocked', call()),
  ...each('honour.mine calls.wish', call()),
  'calls.setWish': given({ from: 'anyone', opens: 0, closes: 0, timeZone: 'UTC' }),
  'honour.season': given({}),
  'honour.wear': given({ portrait: null }),
  'player.profile': given({ name: HOARDER }),
  ...each('friend.remove friend.add', aFan),
  'player.block': call((_, index) => ({ name: fan(index + 10), blocked: true })),
};
