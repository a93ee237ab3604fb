import { call, each, flood, given, once, refused } from '@/server/testing/limits';
import { FRIEND, HOARDER } from '@/server/testing/limits/seed';

const event = call(({ eventId }) => ({ id: eventId }));

export default {
  'event.list': call(),
  'event.trophies': given({ name: HOARDER }),
  'event.create': given({ name: 'One more' }),
  'event.add': once(({ eventId }) => ({ id: eventId, name: FRIEND })),
  ...each('event.leave event.join event.pass event.projectorKey', event),
  'event.start': flood(({ eventId, draftId }, index) => ({ id: index ? draftId : eventId }), 2),
  'event.pick': once(async ({ me, draftId: id }) => {
    const { pick, pack } = (await me.event.cards.query({ id })).draft!;
    return { id, number: pick, card: pack[0] };
  }),
  'event.cancel': once(({ draftId }) => ({ id: draftId })),
  'event.build': call(async ({ me, eventId: id }) => ({
    id,
    cards: (await me.event.cards.query({ id })).pool.slice(0, 20),
  })),
  ...each('event.get event.cards event.pause event.resume event.openLists', event),
  'event.addTime': call(({ eventId }) => ({ id: eventId, minutes: 1 })),
  'event.deck': call(({ eventId }) => ({ id: eventId, player: 1 })),
  'event.drop': call(({ eventId }, index) => ({ id: eventId, player: index + 5 })),
  // These three need a round that is being played, which `bench pairing` and the tournament drill have.
  'event.correct': refused(({ eventId }) => ({ id: eventId, round: 1, table: 1, outcome: 'draw' })),
  'event.match': refused(({ gameId }) => ({ gameId })),
  'event.featured': refused(({ eventId, gameId }) => ({ id: eventId, gameId })),
  'event.end': refused(({ eventId }) => ({ id: eventId })),
};
