import { spawn } from 'node:child_process';
import { expect, freshName, PASSWORD, test } from './support';
import { audit } from './support/audit';
import { concede, resultOf, settle } from './support/table';

test('someone makes a bot and its token, and a person challenges it from the lobby', async ({
  newVisitor,
  newPlayer,
  baseURL,
}) => {
  const [maker, name] = [await newVisitor(), freshName('Oak')];
  await maker.goto('/sign-up');
  await maker.getByLabel('Name').fill(name);
  await maker.getByLabel('Password').fill(PASSWORD);
  await maker.getByLabel('This is a bot account').check();
  await maker.getByRole('button', { name: 'Create account' }).click();
  await maker.getByRole('link', { name: 'Continue' }).click();
  await maker.getByRole('button', { name: 'New token' }).click();
  await maker.getByLabel('Name').fill('<b>Laptop</b>');
  await maker.getByRole('button', { name: 'Make the token' }).click();
  const token = await maker.getByRole('dialog').locator('code').innerText();
  await maker.keyboard.press('Escape');
  const row = maker.getByRole('listitem').filter({ hasText: '<b>Laptop</b>' });
  await expect(row).toContainText('Never used · play');

  const bot = spawn(process.execPath, ['docs/examples/bot.mjs', baseURL!], { env: { SORCERY_TOKEN: token } });
  try {
    const { page, api } = await newPlayer();
    await page.goto('/play');
    await page.getByRole('button', { name: `Challenge [BOT] ${name}` }).click();
    await expect(page.getByRole('dialog')).toContainText('earns no rewards');
    await page.getByRole('button', { name: 'Create challenge' }).click();
    await settle(page);
    await expect(page.getByText(`[BOT] ${name}`).first()).toBeVisible();
    const gameId = (await api.queue.status.query()).gameId!;
    for (let turn = 0; turn < 2; turn++) {
      await expect.poll(async () => (await api.game.get.query({ gameId })).legal).not.toEqual([]);
      await api.game.submit.mutate({
        gameId,
        seq: (await api.game.get.query({ gameId })).seq,
        command: { type: 'end' },
      });
    }
    await concede(page);
    await expect(resultOf(page)).toContainText('Defeat');

    await maker.reload();
    await expect(row).toContainText('Last used');
    await audit(maker, 'settings with a token');
    await row.getByRole('button', { name: 'Revoke' }).click();
    await expect(maker.getByText('No program can act for you.')).toBeVisible();
    await expect.poll(() => bot.exitCode).toBe(1);
  } finally {
    bot.kill();
  }
});
