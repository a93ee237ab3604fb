// What a made card's picture is composed of. Stored cards name these, so none is ever taken away.

export const HUE_NAMES = [
  'fire',
  'gold',
  'sand',
  'blood',
  'rose',
  'violet',
  'night',
  'azure',
  'ice',
  'teal',
  'moss',
  'venom',
  'bone',
  'steel',
  'shadow',
] as const;
export const SCENE_NAMES = [
  'peaks',
  'forest',
  'swamp',
  'graveyard',
  'city',
  'hall',
  'cavern',
  'dunes',
  'sea',
  'clouds',
] as const;
export const LIGHT_NAMES = ['rays', 'moon', 'sigil', 'vortex', 'burst', 'beam', 'ripples', 'storm'] as const;

/** Names of icons at game-icons.net. */
export const SUBJECTS: readonly string[] = `
  anchor angler-fish angry-eyes architect-mask bandit barn-owl barrel beams-aura beard beehive beer-stein bell-shield
  biceps big-wave black-knight-helm book-aura bowman breaking-chain burning-meteor campfire candle-flame candle-holder
  candle-skull captain-hat-profile carnival-mask cat cave-entrance cloak-dagger coffin cowled crab crab-claw
  crossed-chains crown-coin crowned-skull crypt-entrance crystal-shine curly-mask diving-helmet djinn dragon-head
  drowning drum duality-mask dungeon-gate dwarf-face egyptian-bird enrage evil-book eye-target fairy farmer field-gun
  figurehead fire-gem fire-ring fire-spell-cast fireball firework-rocket fizzing-flask floating-ghost fountain
  fox-head frog-prince galleon gargoyle gem-pendant ghost giant goblin-head gold-scarab gold-stack golem-head grapple
  grave-flowers grim-reaper happy-skull harpoon-chain harpy hedgehog high-tide hood hooded-figure ice-spell-cast ifrit
  imp-laugh ink-swirl island juggler kite knight-banner kraken-tentacle lamprey-mouth leeching-worm lighthouse
  magic-broom magic-gate magic-portal magic-potion mammoth manacles medusa-head mermaid metal-boot miner monk-face
  monkey music-spell nun-face oak obelisk ogre old-king old-lantern old-wagon open-book open-treasure-chest
  oyster-pearl pikeman pirate-cannon pirate-captain pirate-coat pirate-hat pirate-skull pouring-chalice raccoon-head
  raise-zombie raven ringing-bell rock-golem rooster rope-coil sands-of-time scales scarecrow scroll-quill sea-dragon
  sea-serpent seagull secret-book shaking-hands shambling-zombie shark-jaws ship-wreck silenced skeleton
  skeleton-inside small-fire small-fishing-sailboat smoking-volcano snowflake-1 sparkling-sabre sparrow spectre
  sperm-whale spiked-dragon-head spiked-halo spyglass stone-pile stone-throne stone-wall sun-priest sword-smithing
  swordman swordwoman teleport tentacle-strike tired-eye tortoise two-coins viking-head visored-helm walrus-head
  warlock-hood wave-strike waves whirlwind wingfoot witch-face witch-flight wizard-face wolf-howl woman-elf-face
  wyvern
`
  .trim()
  .split(/\s+/);

export interface Art {
  subject: string;
  /** What the subject is made of. */
  material: (typeof HUE_NAMES)[number];
  scene: (typeof SCENE_NAMES)[number];
  sky: (typeof HUE_NAMES)[number];
  light: (typeof LIGHT_NAMES)[number];
}

export const PLAIN_ART: Art = { subject: 'cowled', material: 'azure', scene: 'forest', sky: 'night', light: 'sigil' };
