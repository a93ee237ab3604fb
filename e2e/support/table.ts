import { expect, type Locator, type Page } from '@playwright/test';

/** Found by class, because an open dialog hides the table from queries by role. */
export const tableOf = (page: Page) => page.locator('.game-table');

export const resultOf = (page: Page) => page.getByRole('dialog', { name: /^(Victory|Defeat|Draw|Aborted|.+ wins)$/ });

const phaseOf = (page: Page) => tableOf(page).getAttribute('data-phase');

/** Skips animations until the table shows the latest position and no move is unanswered. */
export async function settle(page: Page) {
  await expect
    .poll(
      async () => {
        const idle = async () => (await tableOf(page).getAttribute('data-idle')) !== null;
        if (await idle()) return true;
        // Sent to the table alone, so that it can never close a dialog that has just opened.
        await tableOf(page).dispatchEvent('keydown', { key: 'Escape', cancelable: false });
        return idle();
      },
      { intervals: [10, 20, 50], timeout: 20_000 },
    )
    .toBe(true);
}

/** Cards overlap and slide, so this clicks the element itself and not a point on the screen. */
const press = (button: Locator) => button.dispatchEvent('click');

/**
 * Makes one aggressive move by clicks: plays a minion or a ritual, else attacks, else ends the turn.
 * Gives false if it is not this page's turn.
 */
export async function playOneMove(page: Page, { passive = false } = {}) {
  const table = tableOf(page);
  await settle(page);
  if ((await phaseOf(page)) !== 'acting') return false;
  // The turn may have come only now, and the table ignores "End turn" until it has shown that.
  await settle(page);
  const seq = await table.getAttribute('data-seq');

  const ready = (zone: string) => table.locator(`${zone}[data-side=near] [data-spot^=card][data-state=ready]`);
  const bodies = ready('.hand').and(page.getByRole('button', { name: /(minion|ritual), cost/, includeHidden: true }));
  const first = async (...options: Locator[]) => {
    for (const option of options) if (await option.count()) return option.first();
  };
  const source = passive ? undefined : await first(bodies, ready('.row'));
  if (source) {
    await press(source);
    const targets = ['.field', '.portrait[data-state]', '[data-side=far] .token[data-state]', '[data-state=target]'];
    await table.locator(targets.join()).first().waitFor();
    await press((await first(...targets.map((target) => table.locator(target))))!);
  } else {
    // A hand of spells that this player never casts would stop it from drawing.
    const tuck = passive ? undefined : await first(table.locator('[data-spot=tuck]'));
    await press(tuck ?? table.locator('[data-spot=end]'));
    if (tuck) await press(table.locator('.hand [data-state=target]').first());
  }
  await page.waitForFunction((seq) => document.querySelector<HTMLElement>('[data-seq]')?.dataset.seq !== seq, seq, {
    polling: 10,
  });
  return true;
}

/**
 * Plays until the game is over, and waits for each page's result screen.
 * Of two pages the first attacks and the second only ends its turns, so the game is short and the first wins.
 */
export async function playToEnd(...pages: [Page, ...Page[]]) {
  while ((await phaseOf(pages[0])) !== 'over') {
    let moved = false;
    for (const [index, page] of pages.entries()) moved = (await playOneMove(page, { passive: index > 0 })) || moved;
    if (!moved) await pages[0].waitForTimeout(25);
  }
  for (const page of pages) {
    await expect(tableOf(page)).toHaveAttribute('data-phase', 'over');
    await settle(page);
    await expect(resultOf(page)).toBeVisible();
  }
}

export async function concede(page: Page) {
  await settle(page);
  await page.getByRole('button', { name: 'Game menu' }).click();
  await page.getByRole('menuitem', { name: 'Concede' }).click();
  await page.getByRole('dialog').getByRole('button', { name: 'Concede' }).click();
}
