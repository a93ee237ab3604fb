import { ENCOUNTERS } from '@/engine/solo';
import { call, each, flood, given, once, refused, type Stage, times } from '@/server/testing/limits';

async function draftedRun({ me }: Stage): Promise<{ id: string }> {
  for (;;) {
    const { id, offer, picks } = (await me.run.current.query()).run!;
    if (offer.length === 0) return { id };
    await me.run.pick.mutate({ id, pick: picks.length, card: offer[0]! });
  }
}

export default {
  ...each('campaign.next campaign.progress puzzle.daily puzzle.next run.start run.current', call()),
  ...each('ladder.list ladder.standing', call()),
  'ladder.play': once(({ deckId }) => ({ id: 'aurelia', deckId })),
  'campaign.start': once(({ deckId }) => ({ encounter: ENCOUNTERS[0]!.id, deckId })),
  'campaign.claim': refused(() => ({
    games: [{ encounter: ENCOUNTERS[0]!.id, starter: 'none', seed: 1, commands: times(500, () => ({ type: 'end' })) }],
  })),
  'puzzle.get': call(({ puzzleId }) => ({ id: puzzleId })),
  'puzzle.hint': flood(({ puzzleId }) => ({ id: puzzleId, commands: [] })),
  'puzzle.solve': flood(({ puzzleId }) => ({ id: puzzleId, commands: [{ type: 'end' }] })),
  'puzzle.solution': flood(({ puzzleId }) => ({ id: puzzleId })),
  'puzzle.claim': given({ days: Object.fromEntries(times(9999, (day) => [day + 1, []])) }),
  'run.pick': once(async ({ me }) => {
    const { id, offer } = (await me.run.current.query()).run!;
    return { id, pick: 0, card: offer[0] };
  }),
  'run.play': once(draftedRun),
  'run.retire': once(async (stage) => {
    await stage.me.game.concede.mutate({ gameId: (await stage.me.run.current.query()).gameId! });
    return draftedRun(stage);
  }),
};
