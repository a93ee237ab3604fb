// Players of known strength come and go, and are paired and rated by the site's own functions.
import { seededRandom } from '@/engine';
import { isProvisional, NEW_SKILL, type Skill, skillsAfter } from '@/server/modules/game';
import { pairTickets, type Ticket } from '@/server/modules/lobby';
import { report } from '../report';

const PLAYERS = 1000;
const STRENGTH_SPREAD = 200;
const GAME_SECONDS = 360;
const SWEEP_SECONDS = 0.5;
const CHECKPOINTS = [5, 10, 20, 50];

interface Player extends Ticket {
  strength: number;
  skill: Skill;
  games: number;
  /** When they next join the queue, in seconds. */
  joinsAt: number;
}

const mean = (values: number[]): number => values.reduce((sum, value) => sum + value, 0) / values.length;

function quantiles(values: number[]): Record<string, number | undefined> {
  const sorted = values.toSorted((a, b) => a - b);
  return { median: sorted[sorted.length >> 1], p95: sorted[Math.floor(sorted.length * 0.95)], most: sorted.at(-1) };
}

/** Between games, each player is away for `restSeconds` on average. */
function simulate(restSeconds: number, hours: number) {
  const random = seededRandom(1);
  const normal = (): number => Math.sqrt(-2 * Math.log(1 - random())) * Math.cos(2 * Math.PI * random());
  const rest = (): number => -restSeconds * Math.log(1 - random());
  const players: Player[] = Array.from({ length: PLAYERS }, (_, index) => ({
    accountId: String(index),
    strength: NEW_SKILL.mu + STRENGTH_SPREAD * normal(),
    skill: NEW_SKILL,
    rating: NEW_SKILL.mu,
    games: 0,
    joinsAt: rest(),
    waitedMs: 0,
    lastOpponentId: null,
  }));
  const [waits, gaps, settledAfter]: [number[], number[], number[]] = [[], [], []];
  const errors = new Map(CHECKPOINTS.map((games): [number, number[]] => [games, []]));
  let repeats = 0;

  function finish(player: Player, opponent: Player, skill: Skill, now: number): void {
    waits.push(player.waitedMs / 1000);
    if (isProvisional(player.skill) && !isProvisional(skill)) settledAfter.push(player.games + 1);
    errors.get(++player.games)?.push((skill.mu - player.strength) ** 2);
    Object.assign(player, {
      skill,
      rating: skill.mu,
      lastOpponentId: opponent.accountId,
      joinsAt: now + GAME_SECONDS + rest(),
    });
  }

  for (let now = 0; now < hours * 3600; now += SWEEP_SECONDS) {
    const queue = players.filter(({ joinsAt }) => joinsAt <= now);
    for (const player of queue) player.waitedMs = (now - player.joinsAt) * 1000;
    for (const [a, b] of pairTickets(queue)) {
      gaps.push(Math.abs(a.rating - b.rating));
      if (a.lastOpponentId === b.accountId) repeats++;
      const won = random() < 1 / (1 + 10 ** ((b.strength - a.strength) / 400));
      const [skillA, skillB] = skillsAfter(a.skill, b.skill, won ? 1 : 0);
      finish(a, b, skillA, now);
      finish(b, a, skillB, now);
    }
  }

  const reached = [...errors].filter(([, squares]) => squares.length > PLAYERS / 2);
  return {
    games: gaps.length,
    waitSeconds: quantiles(waits),
    ratingGap: quantiles(gaps),
    repeats,
    provisionalGames: mean(settledAfter),
    ratingErrorAfterGames: Object.fromEntries(reached.map(([games, squares]) => [games, Math.sqrt(mean(squares))])),
  };
}

report(`Pairing and rating ${PLAYERS} simulated players`, { busy: simulate(600, 18), quiet: simulate(7200, 48) });
