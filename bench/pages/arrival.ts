// Whether each page of the top bar arrives drawn.
import type { Page } from '@playwright/test';

/** Long enough for the stream to open, and for a query that would follow it. */
const SETTLE_MS = 1500;

export interface Arrival {
  /** The share of the page's final words that its HTML held. */
  drawn: number;
  queries: number;
  layoutShift: number;
}

function watchShifts(): void {
  const total = Object.assign(window, { shifted: 0 });
  new PerformanceObserver((list) => {
    for (const entry of list.getEntries()) total.shifted += Object(entry).value;
  }).observe({ type: 'layout-shift', buffered: true });
}

/** Runs in the page. */
function compare(html: string): Omit<Arrival, 'queries'> {
  function wordsIn(root: Document): string[] {
    const texts = root.createTreeWalker(root.querySelector('main') ?? root.body, NodeFilter.SHOW_TEXT);
    const words: string[] = [];
    while (texts.nextNode()) words.push(...(texts.currentNode.textContent?.match(/\p{L}+/gu) ?? []));
    return words;
  }
  const sent = new Set(wordsIn(new DOMParser().parseFromString(html, 'text/html')));
  const shown = wordsIn(document);
  return { drawn: shown.filter((word) => sent.has(word)).length / shown.length, layoutShift: Object(window).shifted };
}

/** The addresses that the top bar leads to, and those that are listed under each of its places. */
export async function topBarPages(page: Page): Promise<string[]> {
  const linked = async (path: string): Promise<string[]> => {
    await page.goto(path);
    return page
      .locator('nav a[href^="/"]')
      .evaluateAll((links) => links.map((link) => link.getAttribute('href') ?? ''));
  };
  const all = new Set<string>();
  for (const place of new Set(await linked('/play'))) for (const path of await linked(place)) all.add(path);
  return [...all];
}

export async function arrivalsAt(page: Page, paths: string[]): Promise<Record<string, Arrival>> {
  await page.addInitScript(watchShifts);
  let asked: string[] = [];
  page.on('request', (request) => request.url().includes('/api/trpc/') && asked.push(new URL(request.url()).pathname));
  const arrivals: Record<string, Arrival> = {};
  for (const path of paths) {
    asked = [];
    const html = (await (await page.goto(path))?.text()) ?? '';
    await page.waitForTimeout(SETTLE_MS);
    if (asked.length > 0) console.error(`${path} asked for ${asked.join(' ')}`);
    arrivals[path] = { ...(await page.evaluate(compare, html)), queries: asked.length };
  }
  return arrivals;
}
