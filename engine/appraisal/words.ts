import { BEST, PAR, type Report, type CardVerdict, type Warning } from './report';

export const VERDICTS: Record<CardVerdict, string> = {
  weak: 'Too weak',
  fair: 'Fair',
  strong: 'Too strong',
  unsure: 'Not yet sure',
};

export const WARNINGS: Record<Warning, string> = {
  earlyKills: 'It wins games by turn 6.',
  stalls: 'It drags games out past turn 35.',
  endless: 'It sets off endless triggers, or turns that never end.',
  unplayed: 'The bots hardly ever found a use for it, so this says little of what a person could do.',
};

const tenths = (value: number): string => value.toFixed(1).replace('-0.0', '0.0');

function advice({ stage, verdict, cost }: Report): string | undefined {
  if (stage !== 'done' || verdict === 'fair') return undefined;
  if (verdict === 'unsure') return 'It lies too near the line to tell. Play it, and see how it feels.';
  return cost === null ? 'No cost would make it fair: change what it does.' : `Try it at a cost of ${cost}.`;
}

/** What a report says after its verdict, but for its warnings. */
export function explain(report: Report): string[] {
  const { worth, suits } = report;
  return [
    advice(report),
    `Drawn early, it wins its deck ${tenths(worth.mean)} more games in a hundred than a blank card would (${tenths(worth.low)} to ${tenths(worth.high)}). A usual card wins ${PAR} more, and the best win about ${BEST}.`,
    worth.low > 0 ? `It adds most to these decks: ${suits.join(', ')}.` : undefined,
  ].filter((sentence) => sentence !== undefined);
}
