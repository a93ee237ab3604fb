const COMMANDS = [
  ['play I [P T]', 'Play card I of your hand, on a target if it needs one'],
  ['attack I [J]', 'Minion I attacks the opponent, or their minion J'],
  ['use I [P T]', "Use minion I's ability; use 2b is minion 2's second one"],
  ['end', 'End your turn'],
  ['hand', 'Show your hand'],
  ['board', 'Show the board'],
  ['inspect I [P]', "Show your minion I, or player P's, and its enchantments"],
  ['describe I [P]', 'The same as inspect'],
  ['help', 'Show this list'],
  ['quit', 'Stop the game with no winner'],
];

const TESTING_COMMANDS = [
  ['draw', 'Draw a card'],
  ['discard I', 'Remove card I from your hand'],
];

export function help(testing: boolean): string[] {
  return [
    'Commands:',
    ...[...COMMANDS, ...(testing ? TESTING_COMMANDS : [])].map(([form = '', use]) => `  ${form.padEnd(16)}${use}`),
    'Positions count from 1, left to right. A target is a player P (1 or 2)',
    'and T, a position or r for the ritual: play 3 2 1, or play 3 2 r.',
  ];
}
