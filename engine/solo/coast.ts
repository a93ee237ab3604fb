import { archetype, type ChapterDesign } from './encounter';
import { losingAtMost, sparing, within, withLife, withMinions } from './goals';
import { LAST_TIDE, LONG_MEG } from './own-cards';

export const COAST: ChapterDesign = {
  id: 'coast',
  name: 'The Drowned Coast',
  about: 'The tide came in at midsummer, and has not gone out. Somebody will have to go and turn it.',
  deck: archetype('From the Deep'),
  encounters: [
    {
      id: 'smuggler',
      name: 'Mags Halfpenny',
      level: 'greedy',
      about: 'The flood has been wonderful for trade. She can now row straight into the customs house.',
      greeting: 'You never saw me. You’ll not see me twice more before we’re done.',
      advice: 'The cove pays her whenever one of her minions leaves play, however it goes. Kill only what you must.',
      deck: archetype("Smugglers' Run"),
      twist: { foe: { life: 18, magic: 0, ritual: { card: 'smugglers-cove' } } },
      goal: withMinions(4),
    },
    {
      id: 'keeper',
      name: 'Keeper Anselm',
      level: 'greedy',
      about: 'He has held the lighthouse alone against all comers, including three relief crews.',
      greeting: 'Brought friends, have you? Good. I do my best work outnumbered.',
      advice:
        'His cards are at their best while you have more minions than he does. Your crew may be worth more spent than kept.',
      deck: archetype('Last Light'),
      twist: {
        you: { minions: [{ card: 'air-elemental' }, { card: 'air-elemental' }] },
        foe: { life: 12, magic: 0, ritual: { card: 'harbour-chain', charges: 3 } },
      },
      goal: losingAtMost(5),
    },
    {
      id: 'salt-bride',
      name: 'The Salt Bride',
      level: 'greedy',
      about: 'She married the sea, and shares everything with it. Chiefly other people.',
      greeting: 'Take a deep breath. It’s the custom to bring one.',
      advice:
        'You begin half drowned, and she drains what is left. She also spends her own life freely: make her regret it.',
      deck: archetype('Drowned Pact'),
      twist: { you: { life: 14 }, foe: { magic: 0 } },
      goal: withLife(8),
    },
    {
      id: 'captain',
      name: 'Captain Grapnel',
      level: 'greedy',
      about: 'He has the only ship that will sail to the deep water, and one gun, which he calls his wife.',
      greeting: 'Passage is free to them as Meg takes a liking to. She never has.',
      advice: 'The gun rakes your whole row every turn. Silence it early, or bring minions that can take the beating.',
      deck: archetype("Smugglers' Run"),
      twist: { foe: { magic: 0, minions: [{ card: LONG_MEG.id }] }, ownCards: [LONG_MEG] },
      goal: sparing(LONG_MEG),
    },
    {
      id: 'fathom',
      name: 'Old Fathom',
      level: 'greedy',
      about: 'He went down to look at an anchor sixty years ago, and made some very large friends.',
      greeting: 'Plenty of magic at this depth. Mind, so has everything else.',
      advice:
        'You both start rich, and his giants cost a fortune each. Keep an answer for the first, and strike while he saves.',
      deck: archetype('From the Deep'),
      twist: { you: { magic: 6 }, foe: { life: 17, magic: 4 } },
      goal: withLife(18),
    },
    {
      id: 'tide-mother',
      name: 'The Tide Mother',
      level: 'master',
      about: 'She means no harm. She saw the little lights on the land, and is coming to look at them.',
      greeting: 'Such a small flame, to have come all this way. Show me why it should not go out.',
      advice:
        'She plans whole turns ahead, and the tide is on her side. Bring your best deck, and something to stop a ritual.',
      deck: archetype('From the Deep'),
      twist: { you: { magic: 3 }, foe: { life: 16, magic: 0, ritual: { card: LAST_TIDE.id } }, ownCards: [LAST_TIDE] },
      goal: within(7),
    },
  ],
};
