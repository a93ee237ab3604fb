import { expect, type Page } from '@playwright/test';
import { choiceOf } from '@/app/_kit/table/input/choices';
import type { Command, Seat } from '@/engine';
import { resultOf, settle, tableOf } from './table';

export const barOf = (page: Page) => page.getByRole('region', { name: 'Puzzle', exact: true });

/** Runs `gesture`, and waits until the table shows its move. */
async function move(page: Page, gesture: () => Promise<void>) {
  await settle(page);
  const seq = Number(await tableOf(page).getAttribute('data-seq'));
  await gesture();
  await expect(tableOf(page)).toHaveAttribute('data-seq', String(seq + 1));
  await settle(page);
}

export async function playLine(page: Page, seat: Seat, line: readonly Command[]) {
  for (const command of line) {
    const { source, target } = choiceOf(command, seat)!;
    await move(page, async () => {
      for (const spot of target ? [source, target] : [source])
        await tableOf(page).locator(`button[data-spot="${spot}"]`).dispatchEvent('click');
    });
  }
}

/** Asks for each whole move, and makes the one that the table then allows. */
export async function solveByHints(page: Page) {
  const table = tableOf(page);
  const hint = barOf(page).getByRole('button', { name: 'Hint' });
  while ((await table.getAttribute('data-phase')) !== 'over') {
    await hint.click();
    await expect(barOf(page).getByRole('status')).toHaveText(/^(Look at|End the turn)/);
    await hint.click();
    await expect(hint).toBeDisabled();
    await move(page, async () => {
      await table.locator('[data-state=ready], [data-spot=end][aria-disabled=false]').first().dispatchEvent('click');
      const target = table.locator('.field, [data-state=target]').first();
      if (!(await table.getByText('Their turn').isVisible())) await target.dispatchEvent('click');
    });
  }
  await expect(resultOf(page)).toHaveAccessibleName('Victory');
}
