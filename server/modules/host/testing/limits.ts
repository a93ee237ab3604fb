import { PASSWORD } from '@/server/testing/client';
import { aFan, call, each, flood, given, once, refused, times } from '@/server/testing/limits';
import { fan, FRIEND } from '@/server/testing/limits/seed';

export default {
  ...each('site.get host.settings moderation.queue', call()),
  'host.gameFiles': given({}),
  'host.health': flood(() => undefined, 4),
  ...each('moderation.roster moderation.log', given({})),
  'moderation.report': call((_, index) => ({ reason: 'name', name: fan(index + 1), note: 'x'.repeat(500) })),
  'moderation.judge': once(async ({ me }) => ({ id: (await me.moderation.queue.query())[0]!.id, upheld: false })),
  'moderation.rename': once(() => ({ name: fan(251), to: 'renamed' })),
  'moderation.ban': once(() => ({ name: fan(249), banned: true })),
  'host.claim': refused(() => ({ code: 'x'.repeat(200) })),
  'host.changeSettings': given({ announcement: 'Hello' }),
  'host.noteBackup': given({ password: PASSWORD }),
  'host.setRole': given({ name: fan(252), role: 'moderator' }),
  'host.resetPassword': aFan,
  'host.grantPacks': given({ name: FRIEND, count: 1000 }),
  'host.awardPrizes': refused(({ eventId }) => ({ eventId, packs: times(256, () => 1) })),
  // No starter deck holds this card, so the two who play beside the benchmark keep their decks.
  'host.banCard': call((_, index) => ({ card: 'thunder-wyvern', banned: index % 2 === 0 })),
  'host.deleteAccount': once(() => ({ name: fan(253), password: PASSWORD })),
};
