// Pairs every round of a full Swiss as a server does, on its worker thread, and watches the event loop meanwhile.
import { monitorEventLoopDelay } from 'node:perf_hooks';
import { seededRandom } from '@/engine';
import { TOURNAMENT_LIMITS } from '@/engine/tournaments';
import { played, tournamentOf } from '@/engine/tournaments/testing/run';
import { Pairer } from '@/server/modules/tournaments';
import { cpuSeconds, report } from '../report';

const tournament = tournamentOf(TOURNAMENT_LIMITS.players, { rounds: TOURNAMENT_LIMITS.rounds });
const [pairer, random, delay] = [new Pairer(), seededRandom(1), monitorEventLoopDelay({ resolution: 1 })];
const [roundMs, roundCpuMs]: [number[], number[]] = [[], []];

delay.enable();
while (roundMs.length < TOURNAMENT_LIMITS.rounds) {
  const [started, cpu] = [performance.now(), cpuSeconds()];
  const pairings = await pairer.pair(tournament, []);
  roundMs.push(performance.now() - started);
  roundCpuMs.push((cpuSeconds() - cpu) * 1000);
  for (const { round, players, table } of pairings) {
    tournament.matches.push(
      played(round, players, random() < 0.05 ? 'draw' : random() < 0.5 ? 'first' : 'second', table),
    );
  }
}
delay.disable();
await pairer.close();

const met = new Set(tournament.matches.map(({ players }) => players.toSorted().join()));
report(`Pairing ${TOURNAMENT_LIMITS.rounds} rounds of ${TOURNAMENT_LIMITS.players} players`, {
  slowestRoundMs: Math.max(...roundMs),
  dearestRoundCpuMs: Math.max(...roundCpuMs),
  longestEventLoopStallMs: delay.max / 1e6,
  rematches: tournament.matches.length - met.size,
});
