import { randomUUID } from 'node:crypto';
import { CURRENT_RULESET, type Finish, openingState } from '@/engine';
import { mirrorMatch } from '@/engine/bot';
import { lockAccounts } from '@/server/modules/account';
import type { FinishedGame, FinishedSeat } from '@/server/modules/game';
import { QUEUE_TERMS } from '@/server/modules/lobby';
import type { TestPlayer, TestSite } from '@/server/testing';
import { payRewards } from '../../rewards';
import { type LedgerChange, post } from '../ledger';
import { mint } from '../mint';

export const request = () => ({ requestId: randomUUID() });

export function give(site: TestSite, { id }: TestPlayer, change: LedgerChange) {
  return site.db.transaction((tx) => post(tx, { accountId: id, kind: 'grant', source: 'host', ...request() }, change));
}

/** Gives a player one tradable copy, and returns its id. */
export function giveCopy(site: TestSite, { id }: TestPlayer, card: string, finish: Finish = 'normal') {
  return site.db.transaction(async (tx) => {
    const [copy] = await mint(tx, id, 'pack', [{ card, finish, bound: false }]);
    await post(tx, { accountId: id, kind: 'grant', source: 'host', ...request() }, { gained: [copy!.id] });
    return copy!.id;
  });
}

export async function countOf({ api }: TestPlayer, card: string) {
  return (await api.collection.get()).cards.find(({ id }) => id === card)?.count ?? 0;
}

function seat(player: TestPlayer | null, outcome: FinishedSeat['outcome']): FinishedSeat {
  const who = { accountId: player?.id ?? null, botLevel: player ? null : 'novice' };
  return { ...who, deckId: null, deckName: 'Deck', cards: [], outcome, commands: 20, onlyPassed: false };
}

/** Pays for a game without playing it. A null loser is a bot. */
export async function payGame(
  site: TestSite,
  winner: TestPlayer,
  loser: TestPlayer | null,
  rest?: Partial<FinishedGame>,
) {
  const game: FinishedGame = {
    id: randomUUID(),
    terms: { ...QUEUE_TERMS.casual, source: loser ? 'queue' : 'bot' },
    rulesVersion: 1,
    result: { winner: 0, reason: 'life' },
    turns: 12,
    endedAt: new Date('2030-01-01T10:10Z'),
    seats: [seat(winner, 'win'), seat(loser, 'loss')],
    events: [],
    state: openingState(mirrorMatch(CURRENT_RULESET, 1)),
    ...rest,
  };
  await site.db.transaction(async (tx) => {
    await lockAccounts(tx, [winner.id, loser?.id ?? null]);
    await payRewards(tx, game);
  });
  return (await winner.api.reward.forGame({ gameId: game.id }))!;
}

/** Two players who may trade. */
export async function traders(site: TestSite) {
  const [a, b] = [await site.player(), await site.player()];
  for (let game = 0; game < 3; game++) await payGame(site, a, b);
  return [a, b] as const;
}
