import { call, each, given, liveGame, longest, once, outlaw, refused, type Stage } from '@/server/testing/limits';

async function ownTurn(stage: Stage): Promise<object> {
  const [game, command] = [await liveGame(stage), { type: 'end' } as const];
  const { seq, legal } = await stage.me.game.get.query(game);
  return {
    ...game,
    command,
    ...(legal.length ? { seq } : await stage.friend.game.submit.mutate({ ...game, seq, command })),
  };
}

export default {
  ...each('game.get replay.get', longest),
  'game.poll': call(({ grownGameId }) => ({ gameId: grownGameId, seq: 0 })),
  'game.watch': call(({ gameId }) => ({ gameId, lastEventId: 0 })),
  ...each('game.live game.byDays', call()),
  'history.list': given({ limit: 200 }),
  'history.files': given({}),
  'history.export': once(({ gameId }) => ({ after: gameId })),
  'history.exportBanned': once(({ gameId }) => ({ ...outlaw, after: gameId })),
  'game.abort': once(liveGame),
  'game.submit': once(ownTurn),
  ...each('game.offerDraw game.declineDraw', once(liveGame)),
  'game.emote': call(async (stage) => ({ ...(await liveGame(stage)), emote: 'hello' })),
  'game.claimWin': refused(liveGame),
  'game.concede': once(liveGame),
};
