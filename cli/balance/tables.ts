import { CURRENT_RULESET } from '@/engine';
import type { FieldResult } from './field';
import type { Findings, Score } from './statistics';

function percent(share: number): string {
  return `${(100 * share).toFixed(1)}%`;
}

export function showScore({ score, low, high, games }: Score): string {
  return games === 0 ? '-' : `${percent(score)} (${percent(low)} to ${percent(high)}, ${games} games)`;
}

/** The first column is set to the left, and the numbers to the right. */
function table(rows: readonly string[][]): string[] {
  const width = (column: number): number => Math.max(...rows.map((row) => row[column]?.length ?? 0));
  return rows.map((row) =>
    row.map((cell, at) => (at === 0 ? cell.padEnd(width(at)) : cell.padStart(width(at)))).join('  '),
  );
}

function cell({ score, low, high, games }: Score): string {
  const [middle, from, to] = [score, low, high].map((share) => Math.round(100 * share));
  return games === 0 ? '-' : `${middle} (${from}-${to})`;
}

export function showField(showings: readonly FieldResult[]): string[] {
  return table([
    ['Deck', 'Score against the field', 'Won by turn 4', 'Won in one turn', 'Reached the turn limit', 'Mean turns'],
    ...showings.map((each) => [
      each.name,
      showScore(each),
      percent(each.earlyWins),
      percent(each.oneTurnKills),
      percent(each.turnLimit),
      each.meanTurns.toFixed(1),
    ]),
  ]);
}

export function showFindings({ decks, cards, firstSeat, turns, turnLimitShare }: Findings): string[] {
  const points = (share: number): string => (100 * share).toFixed(1);
  return [
    "Each row's score against each column, in percent, with 95% intervals. A mirror shows the first seat's score.",
    ...table([
      ['', ...decks.map((_, at) => `${at + 1}`), 'All others'],
      ...decks.map(({ name, against, overall }, at) => [`${at + 1} ${name}`, ...against.map(cell), cell(overall)]),
    ]),
    '',
    "Each card's effect: its deck's score when it is drawn, less the score when it is not, in percentage points.",
    ...table([
      ['Card', 'Effect', '95% margin', 'Games drawn'],
      ...cards.map((each) => [
        CURRENT_RULESET.card(each.card).name,
        points(each.effect),
        points(each.margin),
        `${each.drawn}`,
      ]),
    ]),
    '',
    `First seat: ${showScore(firstSeat)}`,
    `Turns: mean ${turns.mean.toFixed(1)}, median ${turns.median}, 90% within ${turns.ninetieth}, longest ${turns.longest}`,
    `Games that reached the turn limit: ${percent(turnLimitShare)}`,
  ];
}
