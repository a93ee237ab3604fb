/** By the id of a built-in deck. Its description is its plan. */
export const GUIDES: Record<string, { keep: string[]; fears: string } | undefined> = {
  'candle-circle': {
    keep: ['Watch Fire', 'Ring of Cinders', 'Candle Keeper', 'Wax Sentinel'],
    fears: 'A hand with no ritual, and anything that sends a grown Tallow Hulk back to the hand.',
  },
  'midnight-library': {
    keep: ['Library Owl', 'Spark Juggler', 'Cinder Dart', 'Hearth Bolt'],
    fears: 'Minions too large to burn, which it must answer with two cards for one.',
  },
  'gathering-storm': {
    keep: ['Kite Flyer', 'Paper Hive', 'Pennant Bearer', 'Cutpurse'],
    fears: 'Damage to the whole row, and guards that hold until its hand is empty.',
  },
  'smugglers-run': {
    keep: ['Kite Flyer', 'Cutpurse', 'Pennant Bearer', 'Harbour Fence'],
    fears: 'Anchored giants, which cannot be sent home, and a long game.',
  },
  'restless-dead': {
    keep: ['Grave Moth', 'Old Sexton', 'Gallows Crow', 'Lychgate Warden'],
    fears: 'Minions that go back to the hand in place of dying, and giants that it cannot trade with.',
  },
  'drowned-pact': {
    keep: ['Grave Moth', 'Lamprey', 'The Sunken Bell', 'Drag Under'],
    fears: 'A faster deck, since it has spent the life that it would need.',
  },
  runesmiths: {
    keep: ['Clay Pupil', 'Rune Scribe', 'Glass Halo', 'Oaken Hide'],
    fears: 'One card that destroys or returns its champion, with every enchantment on it.',
  },
  'dragons-hoard': {
    keep: ['Gilded Scarab', 'Coin Drake', "Miser's Ledger", 'Dusk Moneylender'],
    fears: 'An early rush that makes it spend its savings, and cards that take magic away.',
  },
  'from-the-deep': {
    keep: ['Spring Tide', 'Pearl Diver', 'Breakwater', 'Hidden Reef'],
    fears: 'Losing its life before the giants come, to drains or to one large champion.',
  },
  'last-light': {
    keep: ['Lighthouse Keeper', 'Breakwater', 'Storm Petrel', 'Spring Tide'],
    fears: 'An opponent who keeps a small row, or who drains it past its guards.',
  },
  elements: {
    keep: ['Library Owl', 'Spark Juggler', 'Fire Elemental', 'Cinder Dart'],
    fears: 'Large minions, and running out of spells.',
  },
  militia: {
    keep: ['Kite Flyer', 'Deckhand', 'Lookout', 'Pennant Bearer'],
    fears: 'Damage to the whole row, and large guards.',
  },
  gravediggers: {
    keep: ['Old Sexton', 'Barrow Hound', 'Lamprey', 'Stalking Horse'],
    fears: 'More small minions than it has ways to destroy.',
  },
  apprentices: {
    keep: ['Clay Pupil', 'Rune Scribe', 'Glass Halo', 'Oaken Hide'],
    fears: 'Losing its champion, and every enchantment with it.',
  },
  shorefolk: {
    keep: ['Lighthouse Keeper', 'Breakwater', 'Tide Reader', 'Spring Tide'],
    fears: 'Damage that goes past its guards, and a hand of nothing but large cards.',
  },
};
