import { expect, type Page } from '@playwright/test';

/**
 * How a translator takes React's text nodes away. `wraps` puts a <font> in the place of each one, numbers too.
 * `joins` first runs neighbouring ones together, and works through the methods that React itself uses.
 * `rewrites` leaves a sentence in the first of its nodes and drops the others, with no <font>.
 */
export const TRANSLATORS = ['wraps', 'joins', 'rewrites'] as const;

function keepTranslating(manner: (typeof TRANSLATORS)[number]) {
  const pass = () => {
    for (const element of document.body.querySelectorAll('*')) {
      if (element.closest('script, style, svg, select, textarea, font, [translate=no]')) continue;
      if (manner !== 'wraps') element.normalize();
      if (manner === 'rewrites') continue;
      for (const text of [...element.childNodes].filter((node) => node instanceof Text)) {
        const font = Object.assign(document.createElement('font'), { innerText: text.data });
        if (manner === 'wraps') text.replaceWith(font);
        else element.removeChild(element.insertBefore(font, text).nextSibling!);
      }
    }
    document.documentElement.dataset.passes = String(Number(document.documentElement.dataset.passes ?? 0) + 1);
  };
  pass();
  setInterval(pass, 50);
}

/** Translates the page from now on, into the same words. Gives a way to wait until all that it shows is translated. */
export async function translate(page: Page, manner: (typeof TRANSLATORS)[number]) {
  await page.evaluate(keepTranslating, manner);
  const passes = async () => Number(await page.locator('html').getAttribute('data-passes'));
  return async () => {
    const before = await passes();
    await expect.poll(passes, { intervals: [30] }).toBeGreaterThan(before);
  };
}
