import { expect, type Locator, type Page } from '@playwright/test';

const isMoving = (element: Element) =>
  document
    .getAnimations()
    .some(
      ({ effect, playState }) =>
        playState === 'running' &&
        (effect as KeyframeEffect).target?.contains(element) &&
        effect?.getComputedTiming().endTime !== Infinity,
    );

/** Waits until the element has stopped moving. Playwright's own check passes a slide that has yet to take its first step. */
async function centreOf(element: Locator) {
  await element.scrollIntoViewIfNeeded();
  await expect.poll(() => element.evaluate(isMoving), { intervals: [20] }).toBe(false);
  const { x, y, width, height } = (await element.boundingBox())!;
  return { x: x + width / 2, y: y + height / 2 };
}

/** Picks one thing up with the mouse and holds it over another. */
export async function holdOver(page: Page, source: Locator, target: Locator) {
  const [from, to] = [await centreOf(source), await centreOf(target)];
  await page.mouse.move(from.x, from.y);
  await page.mouse.down();
  await page.mouse.move(to.x, to.y);
}

export async function drag(page: Page, source: Locator, target: Locator) {
  await holdOver(page, source, target);
  await page.mouse.up();
}

/** A finger on the screen. Playwright itself can only tap. */
export async function fingerOn(page: Page) {
  const session = await page.context().newCDPSession(page);
  const touch = async (type: 'touchStart' | 'touchMove', element: Locator) => {
    await session.send('Input.dispatchTouchEvent', { type, touchPoints: [await centreOf(element)] });
  };
  return {
    press: (element: Locator) => touch('touchStart', element),
    slideTo: (element: Locator) => touch('touchMove', element),
    lift: () => session.send('Input.dispatchTouchEvent', { type: 'touchEnd', touchPoints: [] }),
  };
}
