import { access, FORBIDDEN, MISSING, OK, type Row, SIGN_IN, withTokens } from '@/server/testing/access';

export default access(async ({ site, owner, owned, secrets }) => {
  // A sealed tournament whose decks are being built, so that it has pools to hide and no game to start.
  const { id } = await owner.api.event.create({ name: 'Club night', decks: 'sealed' });
  for (const { api } of [owner, await site.player()]) await api.event.join({ id });
  await owner.api.event.start({ id });
  secrets.push('"pool":[');
  const theirs = (input = {}): Row => [{ id, ...input }, SIGN_IN, FORBIDDEN];
  const over = await owner.api.event.create({ name: 'Last week' });
  await owner.api.event.cancel(over);
  return {
    list: withTokens('read play', [undefined, OK, OK]),
    get: withTokens('read play', [{ id }, OK, OK]),
    featured: [{ id, gameId: owned.gameId }, MISSING, MISSING],
    deck: [{ id, player: 1 }, FORBIDDEN, FORBIDDEN],
    trophies: [{ name: owned.name }, FORBIDDEN, FORBIDDEN],
    create: withTokens('play', [{ name: 'Another night' }, SIGN_IN, OK]),
    join: withTokens('play', [over, SIGN_IN, 'CONFLICT']),
    leave: withTokens('play', [{ id }, SIGN_IN, OK]),
    cards: theirs(),
    pick: theirs({ number: 0, card: 'banish' }),
    build: theirs({ cards: [] }),
    match: [{ gameId: owned.gameId }, SIGN_IN, MISSING],
    pass: [{ id }, SIGN_IN, FORBIDDEN, OK, OK],
    projectorKey: theirs(),
    start: withTokens('play', theirs()),
    pause: withTokens('play', theirs()),
    resume: withTokens('play', theirs()),
    addTime: withTokens('play', theirs({ minutes: 5 })),
    openLists: withTokens('play', theirs()),
    add: withTokens('play', theirs({ name: owned.name })),
    drop: withTokens('play', theirs({ player: 1 })),
    correct: withTokens('play', theirs({ round: 1, table: 1, outcome: 'draw' })),
    end: withTokens('play', theirs()),
    cancel: withTokens('play', [over, SIGN_IN, FORBIDDEN, 'CONFLICT', 'CONFLICT']),
  };
});
