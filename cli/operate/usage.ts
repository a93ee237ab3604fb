/** The commands for whoever hosts a site: each one's arguments, and what it does. */
export const OPERATOR_COMMANDS = {
  doctor: { args: [], about: 'Check the set-up, and say what to change' },
  'host-link': { args: [], about: 'Print a one-time link that makes a host' },
  role: { args: ['NAME', 'ROLE'], about: 'Make someone a host, a moderator or a player' },
  'reset-password': { args: ['NAME'], about: 'Give a player a new password, and print it' },
  ban: { args: ['NAME'], about: 'Sign a player out, concede their game, and keep them out' },
  unban: { args: ['NAME'], about: 'Let a banned player back in' },
  rename: { args: ['NAME', 'NEW_NAME'], about: "Change a player's name" },
  'delete-account': { args: ['NAME'], about: "Delete a player's account, for good" },
  'grant-packs': { args: ['NAME', 'COUNT'], about: 'Give a player packs' },
  award: { args: ['EVENT', 'PACKS'], about: "Give an event's best players packs, such as 5,3,1" },
  'ban-card': { args: ['CARD'], about: 'Ban a card from the queues, at once' },
  'unban-card': { args: ['CARD'], about: 'Let a banned card back into the queues' },
  'banned-cards': { args: [], about: 'List the banned cards' },
  audit: { args: [], about: 'Replay every game, and check ratings and the ledger' },
  backup: { args: ['FILE'], about: 'Write the whole database to a file' },
  restore: { args: ['FILE'], about: 'Load a backup into an empty database' },
};

export type OperatorCommand = keyof typeof OPERATOR_COMMANDS;

export function isOperatorCommand(name: string): name is OperatorCommand {
  return Object.hasOwn(OPERATOR_COMMANDS, name);
}
