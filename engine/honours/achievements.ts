interface Achievement {
  name: string;
  text: string;
}

/** Ids are stored, so a released one stays. */
export const ACHIEVEMENTS = {
  'first-win': { name: 'First Blood', text: 'Win a game online.' },
  'fifty-games': { name: 'A Regular', text: 'Finish 50 games online.' },
  'beat-master': { name: 'Outthought', text: 'Beat the Master bot, or the last rival of the ladder.' },
  'ranked-win': { name: 'On the Board', text: 'Win a ranked game.' },
  'classic-win': { name: 'The Old Ways', text: 'Win a game in the Classic format.' },
  'days-game': { name: 'By Return of Post', text: 'Finish a game by days.' },
  'silver-season': { name: 'Tempered', text: 'Reach Silver in a season.' },

  'last-gasp': { name: 'By a Thread', text: 'Strike the last blow with 3 life or less.' },
  unscathed: { name: 'Not a Scratch', text: 'Strike the last blow without having lost any life.' },
  'full-house': { name: 'Full House', text: 'Win with a full row of minions.' },
  giant: { name: 'Colossus', text: 'Win with a minion of 10 attack or more in play.' },
  hoarder: { name: 'Deep Pockets', text: 'Save up 12 magic, and go on to win.' },
  'no-attack': { name: 'Clean Hands', text: 'Win without attacking.' },

  'first-chapter': { name: 'Out of the Vale', text: 'Beat the boss of the campaign’s first chapter.' },
  campaign: { name: 'The Tide Turns', text: 'Beat the campaign’s last boss.' },
  'five-goals': { name: 'The Hard Way', text: 'Meet the harder goal of five encounters.' },
  'daily-puzzle': { name: 'Morning Ritual', text: 'Solve a daily puzzle.' },
  puzzler: { name: 'Clear Sight', text: 'Solve 25 puzzles at the first try.' },
  'full-run': { name: 'Seven Crowns', text: 'Win every game that a draft run offers.' },

  'first-pack': { name: 'Broken Seal', text: 'Open a pack.' },
  crafter: { name: 'From Dust', text: 'Craft a card.' },
  trader: { name: 'Fair Exchange', text: 'Complete a trade.' },
  friend: { name: 'Good Company', text: 'Make a friend.' },
  'event-player': { name: 'Club Night', text: 'Play an event to its end.' },
  organiser: { name: 'Master of Ceremonies', text: 'Organise an event that four or more finish.' },
} as const satisfies Record<string, Achievement>;

export type AchievementId = keyof typeof ACHIEVEMENTS;

// Object.keys forgets the type of the keys.
export const ACHIEVEMENT_IDS = Object.keys(ACHIEVEMENTS) as AchievementId[];
