import type { Page } from '@playwright/test';
import { CURRENT_RULESET } from '@/engine';
import { CHAPTERS, ENCOUNTERS } from '@/engine/solo/campaign';
import { RIVALS, RUN } from '@/engine/solo/runs';
import { aggressive } from '@/server/testing/strategy';
import { expect, freshName, type Player, signUpOnPage, test } from './support';
import { concede, playOneMove, playToEnd, resultOf, settle, tableOf } from './support/table';

const stop = (page: Page, name: string) => page.getByRole('button', { name });
const gameIdOf = (page: Page) => page.url().split('/').at(-1)!;

/** Plays the player's side through the API, while their page watches. Gives whether they won. */
async function playOut({ api, page }: Player) {
  await expect(page).toHaveURL(/\/game\//);
  const gameId = gameIdOf(page);
  for (;;) {
    const { seq, legal, result, seat } = await api.game.get.query({ gameId });
    if (result) {
      await expect(tableOf(page)).toHaveAttribute('data-seq', String(seq));
      await settle(page);
      return result.winner === seat;
    }
    if (legal.length === 0) await page.waitForTimeout(100);
    else await api.game.submit.mutate({ gameId, seq, command: aggressive(legal) });
  }
}

test('a visitor wins the first encounter through a reload, and keeps it on signing up', async ({ newVisitor }) => {
  const [first, second] = [ENCOUNTERS[0]!, ENCOUNTERS[1]!];
  const page = await newVisitor();
  await page.goto('/campaign');
  await stop(page, `${second.name}, locked`).click();
  await expect(page.getByRole('dialog')).toContainText(`Beat ${first.name} first`);
  await page.goBack();
  await page.getByRole('button', { name: 'Set out' }).click();
  await page.getByRole('button', { name: 'Begin' }).click();
  await expect(page.getByRole('button', { name: `${first.name}, ${first.twist.foe!.life} life` })).toBeVisible();

  await playOneMove(page, { passive: true });
  await page.reload();
  await playToEnd(page);
  while (await page.getByRole('button', { name: 'Try again' }).count()) {
    await page.getByRole('button', { name: 'Try again' }).click();
    await expect(tableOf(page)).toHaveAttribute('data-phase', 'acting');
    await playToEnd(page);
  }
  await expect(resultOf(page).getByRole('listitem')).toHaveCount(first.prize.length);
  await page.getByRole('link', { name: 'Map' }).click();
  await expect(stop(page, `${first.name}, won`)).toBeVisible();

  await page.locator('main').getByRole('link', { name: 'Sign up' }).click();
  await signUpOnPage(page, freshName('Guest'));
  await expect(stop(page, `${second.name}, next`)).toBeVisible();
  await page.goto(`/cards/${first.prize[0]}`);
  await expect(page.getByText(/Won by Guest/).first()).toBeVisible();
});

test('a player leaves an encounter, resumes it, loses, and then wins its prize', async ({ newPlayer }) => {
  const player = await newPlayer();
  const { page } = player;
  const [first, second] = [ENCOUNTERS[0]!, ENCOUNTERS[1]!];
  await page.goto(`/campaign?encounter=${first.id}`);
  await page.getByRole('button', { name: 'Begin' }).click();
  await page.getByRole('button', { name: 'Twist and goal' }).click();
  await expect(page.getByRole('dialog')).toContainText(first.goal.text);
  await page.goto('/campaign');
  await page.getByRole('link', { name: 'Resume the game' }).click();
  await concede(page);
  do {
    await page.getByRole('link', { name: 'Try again' }).click();
    await page.getByRole('button', { name: 'Begin' }).click();
  } while (!(await playOut(player)));
  await expect(resultOf(page).getByRole('list', { name: 'Prize' }).getByRole('listitem')).toHaveCount(
    first.prize.length,
  );
  await page.getByRole('link', { name: 'Next encounter' }).click();
  await expect(page.getByRole('dialog', { name: second.name })).toBeVisible();

  await page.goto('/campaign');
  await expect(stop(page, `${second.name}, next`)).toBeVisible();
  const boss = CHAPTERS[0]!.encounters.at(-1)!;
  await stop(page, `${boss.name}, boss`).click();
  await expect(page.getByRole('img', { name: boss.twist.ownCards![0]!.name })).toBeVisible();
});

test('a player drafts a deck on two devices, and plays the run to its end', async ({ newPlayer, newVisitor }) => {
  const player = await newPlayer();
  const { page, api } = player;
  const { deckSize } = CURRENT_RULESET;
  const offerOn = (device: Page) => device.getByRole('list', { name: 'On offer' }).getByRole('button');
  await page.goto('/runs');
  await page.getByRole('button', { name: 'Start a run' }).click();
  for (let pick = 1; pick < deckSize; pick++) {
    await expect(page.getByRole('heading', { name: `Pick ${pick} of` })).toBeVisible();
    await offerOn(page).first().click();
    await page.getByRole('button', { name: /^Take / }).click();
  }
  await expect(page.getByRole('heading', { name: `Pick ${deckSize} of` })).toBeVisible();
  await expect(page.getByRole('img', { name: /^Cost curve/ })).toBeVisible();

  const phone = await newVisitor({
    storageState: await page.context().storageState(),
    viewport: { width: 390, height: 800 },
  });
  await phone.goto('/runs');
  await expect(offerOn(phone)).toHaveText(await offerOn(page).allTextContents());
  await offerOn(phone).first().click();
  await offerOn(phone).first().click();
  await expect(page.getByRole('heading', { name: RIVALS[0]!.name })).toBeVisible();
  await phone.close();

  const play = () => page.locator('main').getByRole('button', { name: 'Play', exact: true }).click();
  await play();
  const wins = Number(await playOut(player));
  await expect(resultOf(page)).toContainText(`${wins} of ${RUN.wins} wins`);
  for (let losses = 1 - wins; losses < RUN.losses; losses++) {
    await page.getByRole('link', { name: 'Back to the run' }).click();
    await play();
    await concede(page);
  }
  await expect(resultOf(page)).toContainText('The run is over');
  await page.getByRole('link', { name: 'Back to the run' }).click();
  await expect(page.getByRole('heading', { name: `Your run ended with ${wins} win` })).toBeVisible();
  expect((await api.history.list.query({})).games).toHaveLength(wins + RUN.losses);
});
