import { acceptance, call, challenged, each, given, leaveGame, longest, once, refused } from '@/server/testing/limits';

export default {
  'challenge.rematchStatus': longest,
  ...each('queue.status queue.counts challenge.mine challenge.listed', call()),
  'queue.join': call(({ deckId }) => ({ deckId, mode: 'ranked' })),
  // A cursor from before any game, so that each answer is as long as it can be.
  'feed.next': given({ cursor: Buffer.from('{"challenges":[],"games":[],"ended":[0,""]}').toString('base64url') }),
  'queue.leave': call(),
  'challenge.create': call(({ deckId, setId }) => ({ deckId, setId })),
  ...each(
    'challenge.get challenge.set',
    call(async ({ me }) => ({ id: (await me.challenge.mine.query())[0]!.id })),
  ),
  'challenge.close': once(async (stage) => ({ id: (await challenged(stage)).id })),
  'challenge.rematch': refused(({ gameId }) => ({ gameId })),
  'challenge.accept': once(acceptance),
  'challenge.meet': once(acceptance),
  'bot.start': once(async (stage) => {
    await leaveGame(stage);
    return { deckId: stage.deckId, level: 'master', against: `${'# A comment\n'.repeat(900)}20 Kraken` };
  }),
};
