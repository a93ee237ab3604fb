import { type Columns, toCsv } from '@/app/_kit/api/csv';
import type { ReportedStanding } from '@/server/modules/tournaments';

const percent = (share: number): number => Math.round(10_000 * share) / 100;

export function standingsCsv(standings: readonly ReportedStanding[]): string {
  const columns: Columns<ReportedStanding> = {
    place: ({ place }) => place ?? '',
    name: ({ name }) => name,
    points: ({ points }) => points,
    wins: ({ wins }) => wins,
    losses: ({ losses }) => losses,
    draws: ({ draws }) => draws,
    omw_percent: ({ opponentMatches }) => percent(opponentMatches),
    gw_percent: ({ ownGames }) => percent(ownGames),
    ogw_percent: ({ opponentGames }) => percent(opponentGames),
    status: ({ status }) => status,
  };
  return toCsv(columns, standings);
}
