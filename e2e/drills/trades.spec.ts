import type { Page } from '@playwright/test';
import { newAccount } from '@/server/testing/client';
import { sorcery } from '@/server/testing/process';
import { challengeGame, expect, playByApi, test } from '../support';

const button = (page: Page, name: string) => page.getByRole('button', { name, exact: true });

/** The page clips what spills, so it never scrolls sideways. This finds the words that run off the screen or their box. */
async function expectToFit(page: Page, name: string) {
  const spilt = await page.evaluate(() =>
    [
      ...document.querySelectorAll<HTMLElement>(
        'main :is(h1, h2, p, a, li, button, [role]), [role=menu] *, [role=dialog] p',
      ),
    ]
      .filter((each) => each.innerText && each.offsetWidth > 1 && getComputedStyle(each).textOverflow !== 'ellipsis')
      .filter(
        (each) =>
          each.getBoundingClientRect().right > innerWidth ||
          (each.innerText.includes('WWW') && each.scrollWidth > each.clientWidth + 1),
      )
      .map((each) => each.innerText),
  );
  expect(spilt, name).toEqual([]);
}

test('trading through a reload, Back, no network and a double tap, with the widest name on the narrowest phone', async ({
  newPlayer,
  baseURL,
}) => {
  const ada = await newPlayer('Ada', { viewport: { width: 320, height: 640 } });
  const wide = await newAccount(baseURL!, `${'W'.repeat(23)}M`);
  const { page, api } = ada;
  for (let game = 0; game < 3; game++) await playByApi(await challengeGame({ ...wide, page }, ada));
  await sorcery(['grant-packs', ada.name, '1'], { SORCERY_DATA_DIR: process.env.TEST_SITE_DATA_DIR! });
  const { cards } = await api.collection.openPack.mutate({ requestId: crypto.randomUUID(), count: 6 });
  const copy = cards.find(({ bound }) => !bound)!;
  const row = page.getByRole('button', { name: new RegExp(`^${copy.name} .*#${copy.serial}$`) }).first();

  await page.goto('/trades');
  await page.getByLabel('Trade with').fill(wide.name);
  await button(page, 'Make an offer').click();
  await row.click();
  await page.reload();
  await expect(row).toHaveAttribute('aria-pressed', 'true');
  await page.goBack();
  await page.goForward();
  await expect(row).toHaveAttribute('aria-pressed', 'true');
  await expectToFit(page, 'binders');

  await page.context().setOffline(true);
  await button(page, 'Review the offer').click();
  await expectToFit(page, 'review');
  await button(page, 'Send the offer').click();
  await expect(page.getByText('The server did not answer').first()).toBeVisible();
  await page.context().setOffline(false);
  await button(page, 'Review the offer').click();
  await button(page, 'Send the offer').dblclick();
  await expect(button(page, 'Withdraw')).toBeVisible();
  await expectToFit(page, 'offer');
  const offers = await wide.api.trade.inbox.query();
  expect(offers).toHaveLength(1);

  await page.goto(`/cards/${copy.card}`);
  await page
    .getByRole('button', { name: new RegExp(`^Dissolve .*#${copy.serial}$`) })
    .first()
    .click();
  await expect(page.getByText(`This voids your trade offer to ${wide.name}.`)).toBeVisible();
  await expectToFit(page, 'dissolve');
  await button(page, 'Cancel').click();
  await wide.api.trade.decline.mutate({ id: offers[0]!.id });
  await expect(page.getByText(`${wide.name} declined your trade offer.`).first()).toBeVisible();

  const { id } = await wide.api.challenge.create.mutate({ deckId: wide.deckId, to: ada.name });
  await page.goto('/trades');
  await expect(page.getByText('Declined', { exact: true })).toBeVisible();
  await expectToFit(page, 'past');
  await page.goto('/play');
  await expect(page.getByText(`${wide.name} challenges you`)).toBeVisible();
  await expectToFit(page, 'lobby');
  await button(page, 'Challenge a friend').click();
  await expectToFit(page, 'dialog320');
  await button(page, 'Close').click();
  await page.getByRole('button', { name: /^Inbox, 1 waiting/ }).click();
  await expectToFit(page, 'inbox320');
  await page.goto(`/challenge/${id}`);
  await button(page, 'Accept').click();
  await expect(button(page, 'Stop waiting')).toBeVisible();
  await expectToFit(page, 'challenge');
});
