import { OPERATOR_COMMANDS } from './operate/usage';
import { USAGE } from './terminal/usage';

const line = (words: string[], about: string): string => `  ${['sorcery', ...words].join(' ').padEnd(32)}${about}`;

export const HELP = [
  'Sorcery, a collectible card game.',
  '',
  line(['[FLAGS]'], 'Play in this terminal'),
  line(['serve [--lan]'], 'Serve the site, with --lan to the local network'),
  line(['replay FILE'], 'Print an exported game'),
  line(['balance [DECK...]'], 'Let bots play decks against each other'),
  line(['match BOT BOT'], 'Play two bots against each other, built in or your own'),
  line(['--version'], 'Print the version'),
  '',
  USAGE,
  '',
  'For whoever hosts a site, with the same settings as the server:',
  ...Object.entries(OPERATOR_COMMANDS).map(([name, { args, about }]) => line([name, ...args], about)),
].join('\n');
