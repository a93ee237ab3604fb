import { art } from '../painting/illustration';

/** The cards that only the campaign's opponents have. */
export const OWN_CARDS = {
  'eye-of-the-gale': art('eye-target', 'ice', 'clouds', 'violet', 'vortex'),
  turnpike: art('crown-coin', 'gold', 'dunes', 'night', 'sigil'),
  'whispering-index': art('evil-book', 'bone', 'hall', 'teal', 'ripples'),
  'the-barrow-throne': art('stone-throne', 'bone', 'cavern', 'moss', 'beam'),
  'long-meg': art('field-gun', 'steel', 'sea', 'fire', 'burst'),
  'the-last-tide': art('big-wave', 'ice', 'sea', 'night', 'moon'),
};

/** By the id of a character. */
export const PORTRAITS = {
  miller: art('farmer', 'sand', 'dunes', 'gold', 'rays'),
  warden: art('woman-elf-face', 'bone', 'forest', 'moss', 'rays'),
  beekeeper: art('dwarf-face', 'gold', 'forest', 'azure', 'ripples'),
  inker: art('curly-mask', 'rose', 'hall', 'violet', 'sigil'),
  chandler: art('monk-face', 'fire', 'hall', 'sand', 'beam'),
  'gale-witch': art('witch-flight', 'ice', 'clouds', 'violet', 'vortex'),
  digger: art('miner', 'sand', 'graveyard', 'moss', 'moon'),
  'toll-keeper': art('hooded-figure', 'gold', 'dunes', 'night', 'rays'),
  vesper: art('nun-face', 'bone', 'graveyard', 'fire', 'beam'),
  librarian: art('floating-ghost', 'ice', 'hall', 'teal', 'sigil'),
  'late-knight': art('black-knight-helm', 'steel', 'peaks', 'blood', 'moon'),
  'barrow-king': art('old-king', 'bone', 'cavern', 'venom', 'burst'),
  smuggler: art('bandit', 'rose', 'cavern', 'night', 'beam'),
  keeper: art('wizard-face', 'gold', 'sea', 'azure', 'rays'),
  'salt-bride': art('figurehead', 'bone', 'sea', 'teal', 'moon'),
  captain: art('pirate-hat', 'blood', 'sea', 'gold', 'burst'),
  fathom: art('diving-helmet', 'gold', 'cavern', 'azure', 'ripples'),
  'tide-mother': art('medusa-head', 'teal', 'sea', 'night', 'storm'),

  potboy: art('goblin-head', 'moss', 'hall', 'gold', 'rays'),
  pedlar: art('raccoon-head', 'bone', 'dunes', 'sand', 'rays'),
  poacher: art('bowman', 'venom', 'forest', 'night', 'moon'),
  sellsword: art('viking-head', 'steel', 'city', 'blood', 'burst'),
  duchess: art('carnival-mask', 'gold', 'hall', 'rose', 'ripples'),
  magister: art('architect-mask', 'ice', 'peaks', 'violet', 'sigil'),
  dealer: art('duality-mask', 'bone', 'hall', 'blood', 'vortex'),

  tib: art('rabbit-head', 'fire', 'hall', 'night', 'beam'),
  bramble: art('pikeman', 'ice', 'clouds', 'azure', 'rays'),
  odile: art('domino-mask', 'gold', 'hall', 'violet', 'sigil'),
  cockle: art('walrus-head', 'bone', 'sea', 'teal', 'ripples'),
  mould: art('cowled', 'moss', 'graveyard', 'night', 'moon'),
  tally: art('fox-head', 'gold', 'cavern', 'sand', 'rays'),
  skua: art('kenku-head', 'steel', 'clouds', 'night', 'storm'),
  yew: art('witch-face', 'bone', 'graveyard', 'venom', 'moon'),
  taper: art('warlock-hood', 'fire', 'hall', 'blood', 'beam'),
  quill: art('visored-helm', 'gold', 'peaks', 'violet', 'sigil'),
  aurelia: art('queen-crown', 'gold', 'hall', 'violet', 'vortex'),
};
