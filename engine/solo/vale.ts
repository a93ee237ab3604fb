import { archetype, type ChapterDesign, pairs } from './encounter';
import { losingAtMost, slaying, sparing, within, withLife, withMinions } from './goals';
import { EYE_OF_THE_GALE } from './own-cards';

/** It carries on from the tutorial, with one idea an encounter. */
export const VALE: ChapterDesign = {
  id: 'vale',
  name: 'Candlewick Vale',
  about: 'A wind off the sea is blowing out the vale’s candles, one by one. The Tutor has sent you to ask it to stop.',
  deck: archetype('Gathering Storm'),
  encounters: [
    {
      id: 'miller',
      name: 'Tam the Miller',
      level: 'novice',
      about: 'His sails have not stopped for nine days, and neither has he.',
      greeting: 'One quick game, then. I’m too tired for a long one.',
      teaches: 'Race or trade',
      advice:
        'Attack a minion when yours will kill it and live. Otherwise go for Tam himself, who has little life to spare.',
      deck: pairs(
        'Chaff',
        `Air Elemental, Deckhand, Kite Flyer, Grave Moth, Ship's Cat, Cabin Boy, Barrow Hound, Bitter Tonic,
        Earth Elemental, Glass Halo`,
      ),
      twist: { foe: { life: 15, magic: 0 } },
      goal: withLife(20),
    },
    {
      id: 'warden',
      name: 'Warden Bryony',
      level: 'novice',
      about: 'She holds the bridge with two scarecrows and a firm tone of voice.',
      greeting: 'Nobody crosses. Tell them, lads.',
      teaches: 'Guards',
      advice:
        'While a guard stands, your minions can attack only guards. Break it with just enough, and send the rest through.',
      deck: pairs(
        'The Watch',
        `Straw Sentry, Shore Crab, Town Watchman, Vault Tortoise, Oaken Hide, Deckhand, Earth Elemental,
        Potion Seller, Giant Strength, Pennant Bearer`,
      ),
      twist: { foe: { magic: 2, minions: [{ card: 'straw-sentry' }, { card: 'straw-sentry' }] } },
      goal: within(6),
    },
    {
      id: 'beekeeper',
      name: 'Odo the Beekeeper',
      level: 'novice',
      about: 'The wind took his bees. He keeps small elementals now, and says that the honey is thinner.',
      greeting: 'They only sting if you stand there. Or move.',
      teaches: 'Abilities',
      advice:
        'A minion that uses an ability takes no damage in return. Your Pyromancer can pick off an elemental every turn.',
      deck: pairs(
        'The Hive',
        `Air Elemental, Apprentice Summoner, Paper Hive, Kite Flyer, Pennant Bearer, Rousing Chorus,
        Chimney Swift, Grave Moth, Open the Shutters, Barrow Hound`,
      ),
      twist: {
        you: { minions: [{ card: 'novice-pyromancer' }] },
        foe: { magic: 2, minions: [{ card: 'air-elemental' }, { card: 'air-elemental' }] },
      },
      goal: slaying(7),
    },
    {
      id: 'inker',
      name: 'Ysolde the Inker',
      level: 'greedy',
      about: 'She has one pupil, and has written everything that she knows on him.',
      greeting: 'Stand up straight, dear. We have company.',
      teaches: 'One card for many',
      advice:
        'Enchantments go when their minion does. Let her spend several cards on one, and answer them all with one.',
      deck: pairs(
        'Fair Copy',
        `Clay Pupil, Rune Scribe, Giant Strength, Glass Halo, Oaken Hide, Bitter Tonic, Heirloom Locket,
        Air Elemental, Straw Sentry, Leech Sigil`,
      ),
      twist: { foe: { life: 12, magic: 0, minions: [{ card: 'air-elemental', steps: ['glass-halo'] }] } },
      goal: losingAtMost(2),
    },
    {
      id: 'chandler',
      name: 'Brother Tallow',
      level: 'greedy',
      about: 'He tends the last flame in the chapel, and suspects everybody of breathing on it.',
      greeting: 'Shut the door! Were you born in a gale?',
      teaches: 'Rituals',
      advice:
        'A ritual spends charges each time it works. Count what is left in it: you can outlast it, outrace it or break it.',
      deck: pairs(
        'Vespers',
        `Candle Keeper, Wax Sentinel, Ring of Cinders, Pilgrim's Spring, Recharge, Spill the Wax,
        Tallow Hulk, Deckhand, Air Elemental, Potion Seller`,
      ),
      twist: { foe: { magic: 2, ritual: { card: 'ring-of-cinders' } } },
      goal: withMinions(5),
    },
    {
      id: 'gale-witch',
      name: 'The Gale Witch',
      level: 'greedy',
      about: 'She has the wind on a string, and has been paid in pearls to keep it blowing.',
      greeting: 'It isn’t my wind, child. I only walk it. Ask under the hills whose it is.',
      teaches: 'Holding the board',
      advice:
        'Her cards grow stronger with every minion in her row. Keep it thin, even when you could be attacking her.',
      deck: archetype('Gathering Storm'),
      twist: { foe: { life: 25, magic: 0, ritual: { card: EYE_OF_THE_GALE.id } }, ownCards: [EYE_OF_THE_GALE] },
      goal: sparing(EYE_OF_THE_GALE),
    },
  ],
};
