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
  black-knight-helm bleeding-heart bowman breaking-chain bull bully-minion burning-book burning-meteor burning-passion
  campfire candle-flame candle-holder candle-skull carnival-mask cat chicken cloak-dagger coffin contract coral cowled
  crab crossed-chains crossed-sabres crow-dive crown-coin crypt-entrance crystal-shine curly-mask dig-dug
  diving-helmet djinn dolmen dove dragon-head drum duality-mask dungeon-gate dwarf-face eel egyptian-sphinx enrage
  evil-book eye-target fairy farmer field-gun figurehead fire-bowl fire-gem fire-ring fire-spell-cast fire-wave
  fireball firework-rocket fizzing-flask floating-ghost flood fog fountain fox-head frog frog-prince galleon gargoyle
  gem-pendant ghost giant giant-squid goblin-head gold-scarab gold-stack golem-head grim-reaper guards hand-of-god
  hand-saw hanging-spider happy-skull harpoon-chain harpy hasty-grave hedgehog high-tide hood hooded-figure horse-head
  hunter-eyes hunting-horn ice-spell-cast ifrit imp-laugh ink-swirl island juggler kite knight-banner kraken-tentacle
  lamprey-mouth lantern-flame leeching-worm lighthouse lightning-storm locked-chest magic-broom magic-gate
  magic-portal magic-shield mammoth meditation medusa-head mermaid metal-boot miner monk-face monkey mounted-knight
  music-spell night-sleep nun-face oak ogre old-king old-wagon open-book open-treasure-chest oyster-pearl pikeman
  pirate-cannon pirate-captain pirate-coat pirate-hat pirate-hook pirate-skull potion-ball pouring-chalice powder
  raccoon-head raise-zombie raven receive-money ringing-alarm ringing-bell robber robber-mask robot-golem rock-golem
  rooster rope-coil sad-crab salamander sands-of-time scales scarecrow scroll-quill sea-dragon sea-serpent seagull
  secret-book secret-door shadow-grasp shaking-hands shambling-zombie shark-fin shark-jaws sheep ship-wreck silenced
  skeleton skeleton-key small-fire small-fishing-sailboat smoking-volcano snowflake-2 sparkling-sabre sparrow spectre
  spell-book sperm-whale spiked-dragon-head spiked-halo spiral-shell spyglass stone-pile stone-throne stone-wall
  stone-wheel street-light sun-priest swap-bag sword-smithing swordman swordwoman teleport throne-king tied-scroll
  tired-eye tortoise treasure-map troll two-coins unlit-bomb viking-head visored-helm walrus-head warlock-hood
  watchtower wave-crest wave-strike waves wax-seal whirlwind wind-slap wingfoot witch-face witch-flight wizard-face
  wolf-head wolf-trap woman-elf-face wyvern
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
