import { runDrill } from '@/server/testing/fault-drill';
import { buildSite } from '../load/site';
import { report } from '../report';

buildSite();
const outcome = await runDrill({ players: 40, games: 300, faultEveryMs: 2000, mostSeconds: 600 });
report('Two servers under faults', { ...outcome, problems: outcome.problems.length });
for (const problem of outcome.problems) console.error(problem);
process.exit(outcome.problems.length === 0 ? 0 : 1);
