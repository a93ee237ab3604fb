import type { TournamentNews, TournamentReport } from '@/server/modules/tournaments';

/** The report after `news`, which the server made against this very report. Rows that did not change keep their identity. */
export function withNews(report: TournamentReport, news: TournamentNews): TournamentReport {
  const byPlayer = new Map(report.standings.map((row) => [row.player, row]));
  const standings = (news.order ?? [...byPlayer.keys()]).map((player, at) => {
    const [row, change, place] = [byPlayer.get(player), news.standings?.[player], report.standings[at]?.place];
    return row && !change && row.place === place ? row : Object.assign({}, row, { place }, change);
  });
  const pairings = [...report.pairings];
  for (const [at, change] of Object.entries(news.pairings ?? {})) {
    pairings[Number(at)] = Object.assign({}, pairings[Number(at)], change);
  }
  return { ...report, standings, pairings, log: [...(news.log ?? []), ...report.log], ...news.fields };
}
