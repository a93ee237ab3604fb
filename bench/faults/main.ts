import { runDrill } from '@/server/testing/fault-drill';
import { buildSite } from '../load/site';
import { report } from '../report';

buildSite();
const pace = { trades: 1, longMoves: 1000, faultEveryMs: 2000, mostSeconds: 600 };
const postgres = await runDrill({ database: 'postgres', players: 40, games: 300, ...pace });
const embedded = await runDrill({ database: 'embedded', players: 20, games: 100, ...pace });
report('Two servers on Postgres, then one on the embedded database, under faults', {
  ...postgres,
  problems: postgres.problems.length,
  embedded: { ...embedded, problems: embedded.problems.length },
});
const problems = [...postgres.problems, ...embedded.problems];
for (const problem of problems) console.error(problem);
process.exit(problems.length === 0 ? 0 : 1);
