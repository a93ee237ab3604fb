import { archetype, type ChapterDesign, pairs } from './encounter';
import { losingAtMost, sparing, within, withLife, withoutSpells } from './goals';
import { BARROW_THRONE, TURNPIKE, WHISPERING_INDEX } from './own-cards';

export const BARROWS: ChapterDesign = {
  id: 'barrows',
  name: 'The Barrow Hills',
  about: 'Salt water is seeping into the old graves, and those who lay in them have got up to complain.',
  deck: archetype('Restless Dead'),
  encounters: [
    {
      id: 'digger',
      name: 'Mattock the Digger',
      level: 'greedy',
      about: 'He has buried some of his neighbours four times this month.',
      greeting: 'In they go, out they come. At least I’m paid by the hole.',
      advice: 'His cards reach for the top of his graveyard. Kill something small last, and that is what he gets back.',
      deck: pairs(
        'Spadework',
        `Old Sexton, Raise Dead, Grave Moth, Barrow Hound, Lychgate Warden, Marrow Eater, Marsh Light,
        Gallows Crow, Spiteful Bones, Bone Golem`,
      ),
      twist: { foe: { magic: 0, graveyard: ['barrow-hound', 'bone-golem', 'earth-elemental'] } },
      goal: withLife(20),
    },
    {
      id: 'toll-keeper',
      name: 'The Toll Keeper',
      level: 'greedy',
      about: 'Nobody has seen him spend a coin. He is saving for something with wings.',
      greeting: 'That’s a penny a head. I’ll count them as they come.',
      advice: 'Every minion that you play pays him. A few large ones cost you less in tolls than a crowd.',
      deck: archetype("Dragon's Hoard"),
      twist: { foe: { life: 14, magic: 0, ritual: { card: TURNPIKE.id } }, ownCards: [TURNPIKE] },
      goal: within(5),
    },
    {
      id: 'vesper',
      name: 'Sister Vesper',
      level: 'greedy',
      about: 'She lights a candle for each of the risen, and is running out of hillside.',
      greeting: 'I have put one by for you. No hurry.',
      advice: 'The spring heals her, but its charges are the real danger: her minions and spells feed on them.',
      deck: archetype('Candle Circle'),
      twist: { foe: { magic: 0, ritual: { card: 'pilgrims-spring', charges: 4 } } },
      goal: losingAtMost(3),
    },
    {
      id: 'librarian',
      name: 'The Pale Librarian',
      level: 'greedy',
      about: 'She died in the middle of a catalogue, and saw no reason to leave it unfinished.',
      greeting: 'Spells are to be cast silently, or not at all.',
      advice: 'The Index grows with each spell that you cast. Let your minions do the talking, or deal with it first.',
      deck: archetype('Midnight Library'),
      twist: { foe: { life: 18, magic: 0, minions: [{ card: WHISPERING_INDEX.id }] }, ownCards: [WHISPERING_INDEX] },
      goal: withoutSpells,
    },
    {
      id: 'late-knight',
      name: 'Sir Corvin the Late',
      level: 'greedy',
      about: 'He missed his last battle by three hundred years, and will take any that is going.',
      greeting: 'Is it dusk already? Then we had better be quick.',
      advice:
        'You both have a full income at once, and night is near. When it falls, whoever has more life can simply wait.',
      deck: archetype('Runesmiths'),
      twist: { turn: 17, foe: { life: 25, magic: 0 } },
      goal: within(4),
    },
    {
      id: 'barrow-king',
      name: 'The Barrow King',
      level: 'greedy',
      about: 'He paid the witch to blow the sea back from his door. It has only made the sea curious.',
      greeting: 'You would go down to the shore? Then show me that you can kill a thing so that it stays dead.',
      advice:
        'The throne raises one of his dead each turn, and no spell can shift it. Break it by force, or outrun it.',
      deck: archetype('Restless Dead'),
      twist: { foe: { magic: 0, minions: [{ card: BARROW_THRONE.id }] }, ownCards: [BARROW_THRONE] },
      goal: sparing(BARROW_THRONE),
    },
  ],
};
