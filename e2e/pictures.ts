// `npm run pictures` takes the README's pictures again: a game between two archetypes, and two pages.
import type { Page } from '@playwright/test';
import { CURRENT_RULESET, otherSeat, type View } from '@/engine';
import { planTurn } from '@/engine/bot';
import { deckCode } from '@/engine/collection';
import { type Account, newAccount } from '@/server/testing/client';
import { withSite } from './support/browse';
import { holdOver } from './support/pointer';

/** It may take more games to find a good table than one player may begin in a minute. */
const WITHOUT_LIMITS = { SORCERY_RATE_LIMITS: 'off' };

const archetype = (id: string) => CURRENT_RULESET.archetypes.find((each) => each.id === id)!;
const take = (page: Page, name: string) =>
  page.screenshot({ path: `docs/pictures/${name}.jpg`, quality: 85, animations: 'disabled' });

async function withDeck(account: Account, id: string): Promise<Account> {
  const { name, cards } = archetype(id);
  return { ...account, deckId: (await account.api.deck.create.mutate({ name, cards: [...cards] })).id };
}

function isPicturesque({ players, active }: View): boolean {
  const [near, far] = [players[active], players[otherSeat(active)]];
  const crowded = near.minions.length >= 3 && far.minions.length >= 2 && near.handSize >= 3;
  return crowded && near.faceDownCount + far.faceDownCount > 0;
}

/** The bot plays both seats, game after game, until a turn of `hero`'s begins on a table worth a picture. */
async function playToPicture(hero: Account, rival: Account) {
  for (;;) {
    const terms = { format: 'open', clock: { turnSeconds: 60, bankSeconds: 120 } } as const;
    const { id } = await hero.api.challenge.create.mutate({ deckId: hero.deckId, ...terms });
    const { gameId } = await rival.api.challenge.accept.mutate({ id, deckId: rival.deckId });
    for (let mover = hero, turn = 0; ;) {
      const { seq, view, legal, result } = await mover.api.game.get.query({ gameId });
      if (result) break;
      if (legal.length === 0) {
        mover = mover === hero ? rival : hero;
        continue;
      }
      const attack = legal.find((each) => each.type === 'attack' && each.target !== undefined);
      if (mover === hero && view.turn > turn && attack?.type === 'attack' && isPicturesque(view))
        return { gameId, view, attack };
      turn = view.turn;
      await mover.api.game.submit.mutate({ gameId, seq, command: planTurn(view, { level: 'greedy' }, seq)[0]! });
    }
  }
}

await withSite(async ({ url, pageOf }) => {
  const ada = await withDeck(await newAccount(url, 'Ada'), 'candle-circle');
  const morgana = await withDeck(await newAccount(url, 'Morgana'), 'restless-dead');

  const desk = await pageOf(morgana, { viewport: { width: 1200, height: 900 } });
  const deck = `/decks/shared/${deckCode(CURRENT_RULESET.starters[0].cards)}`;
  for (const [name, path] of Object.entries({ campaign: '/campaign', deck })) {
    await desk.goto(path, { waitUntil: 'networkidle' });
    await take(desk, name);
  }

  const { gameId, view, attack } = await playToPicture(ada, morgana);
  await desk.goto(`/game/${gameId}`);
  const page = await pageOf(ada, { viewport: { width: 1440, height: 900 } });
  await page.goto(`/game/${gameId}`, { waitUntil: 'networkidle' });
  const minion = (side: 'near' | 'far', id?: number) => {
    const { minions } = view.players[side === 'near' ? view.active : otherSeat(view.active)];
    return page.locator(`.row[data-side=${side}] .token-art`).nth(minions.findIndex((each) => each.id === id));
  };
  await holdOver(page, minion('near', attack.minion), minion('far', attack.target));
  await page.locator('.forecast').first().waitFor();
  await take(page, 'table');
}, WITHOUT_LIMITS);
