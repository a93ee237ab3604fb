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
  anchor angler-fish architect-mask bandit barn-owl beams-aura beehive beer-stein bell-shield biceps big-wave
  black-knight-helm bowman breaking-chain bull bully-minion burning-meteor campfire candle-flame candle-holder
  candle-skull carnival-mask cat cloak-dagger coffin cowled crab crossed-chains crossed-sabres crown-coin crypt-entrance
  crystal-shine curly-mask diving-helmet djinn dolmen dove dragon-head drum duality-mask dungeon-gate dwarf-face enrage
  evil-book eye-target fairy farmer field-gun figurehead fire-gem fire-ring fire-spell-cast fireball firework-rocket
  fizzing-flask floating-ghost fountain fox-head frog-prince galleon gargoyle gem-pendant ghost giant giant-squid
  goblin-head gold-scarab gold-stack golem-head dig-dug grim-reaper guards happy-skull harpoon-chain harpy
  hedgehog high-tide hood hooded-figure ice-spell-cast ifrit imp-laugh ink-swirl island juggler kite knight-banner
  kraken-tentacle lamprey-mouth lantern-flame leeching-worm lighthouse magic-broom magic-gate magic-portal mammoth
  meditation medusa-head mermaid metal-boot miner monk-face monkey music-spell nun-face oak ogre old-king old-wagon
  open-book open-treasure-chest oyster-pearl pikeman pirate-cannon pirate-captain pirate-coat pirate-hat pirate-hook
  pirate-skull potion-ball pouring-chalice raccoon-head raise-zombie raven ringing-bell robber robot-golem rock-golem
  rooster sad-crab sands-of-time scales scarecrow scroll-quill sea-dragon sea-serpent seagull secret-book shaking-hands
  shambling-zombie shark-fin shark-jaws silenced skeleton small-fire small-fishing-sailboat smoking-volcano snowflake-2
  sparkling-sabre sparrow spectre spell-book sperm-whale spiked-dragon-head spiked-halo spyglass stone-pile stone-throne
  stone-wall rope-coil sun-priest sword-smithing swordman swordwoman teleport throne-king tired-eye tortoise
  treasure-map two-coins viking-head visored-helm walrus-head warlock-hood wave-crest wave-strike whirlwind wingfoot
  witch-face witch-flight wizard-face wolf-head woman-elf-face wyvern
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
