import { PLACES } from '@/app/_site/map/places';
import { expect, test } from '../support';

test('on a phone, every page of the map is two taps away, from a bar along the bottom', async ({ newPlayer }) => {
  const viewport = { width: 360, height: 740 };
  const { page } = await newPlayer('Ada', { viewport });
  const bar = page.getByRole('navigation', { name: 'Main' });
  await page.goto('/');
  const { y, height } = (await bar.boundingBox())!;
  expect(y + height).toBe(viewport.height);

  for (const { href, label, pages } of PLACES) {
    const place = bar.getByRole('link', { name: label });
    await place.click();
    await expect(page).toHaveURL(href);
    await expect(place).toHaveAttribute('aria-current');
    for (const inner of pages.filter((each) => each.label && each.href !== href)) {
      await page.getByRole('navigation', { name: label }).getByRole('link', { name: inner.label }).click();
      await expect(page).toHaveURL(new RegExp(inner.href));
      await expect(page.locator('h1, .game-table').first()).toBeAttached();
      expect(await page.evaluate(() => document.documentElement.scrollWidth)).toBe(viewport.width);
      await page.goBack();
      await expect(page).toHaveURL(href);
    }
  }
});
