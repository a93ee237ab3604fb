export const TIE_BREAKS = [
  {
    key: 'opponentMatches',
    short: 'OMW',
    about:
      'The share of match points that your opponents won, on average. Each counts as at least a third, and a bye is no opponent.',
  },
  { key: 'ownGames', short: 'GW', about: 'The share of your own games that you won, a draw counting as a third.' },
  {
    key: 'opponentGames',
    short: 'OGW',
    about: 'That same share for your opponents, on average, each at least a third.',
  },
] as const;

export function percent(share: number): string {
  return `${(100 * share).toFixed(1)}%`;
}
