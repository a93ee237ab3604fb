import { type BrowserContext, type BrowserContextOptions, test as base, expect, type Page } from '@playwright/test';
import { type Account, challengeGame, freshName, newAccount, PASSWORD } from '@/server/testing/client';
import { aggressive } from '@/server/testing/strategy';

export { challengeGame, expect, freshName, PASSWORD };

export type Player = Account & { page: Page };

interface Fixtures {
  /** A page in a browser of its own, signed out. */
  newVisitor: (options?: BrowserContextOptions) => Promise<Page>;
  /** A new account, signed in both on `page` and on `api`. */
  newPlayer: (name?: string, options?: BrowserContextOptions) => Promise<Player>;
}

const answersClicks = () =>
  [...document.querySelectorAll('button')].every((button) =>
    Object.keys(button).some((key) => key.startsWith('__reactProps')),
  );

/**
 * A page arrives drawn, and a test can click in the moment before its script takes over. So a plain visit or reload
 * also waits for that. The wait may end without it, since some tests withhold the script.
 */
function waitForScripts(page: Page) {
  const [goto, reload] = [page.goto.bind(page), page.reload.bind(page)];
  async function loaded(response: Awaited<ReturnType<Page['goto']>>, options?: object) {
    if (!options) await page.waitForFunction(answersClicks, null, { timeout: 5000 }).catch(() => undefined);
    return response;
  }
  page.goto = async (url, options) => loaded(await goto(url, options), options);
  page.reload = async (options) => loaded(await reload(options), options);
}

export const test = base.extend<Fixtures>({
  // Playwright reads a fixture's needs from this pattern.
  // eslint-disable-next-line no-empty-pattern
  baseURL: ({}, provide) => provide(process.env.TEST_SITE_URL),

  async newVisitor({ browser }, provide) {
    const contexts: BrowserContext[] = [];
    const faults: string[] = [];
    await provide(async (options) => {
      const context = await browser.newContext({ reducedMotion: 'reduce', ...options });
      contexts.push(context);
      context.on('page', waitForScripts);
      context.on('weberror', (fault) => faults.push(`${fault.page()?.url()}: ${fault.error().message}`));
      context.on('console', (line) => void (/Content Security Policy/.test(line.text()) && faults.push(line.text())));
      return context.newPage();
    });
    for (const context of contexts) await context.close();
    expect(faults, 'errors in the browser').toEqual([]);
  },

  async newPlayer({ newVisitor, baseURL }, provide) {
    await provide(async (prefix = 'Ada', options) => {
      const account = await newAccount(baseURL!, freshName(prefix));
      const page = await newVisitor(options);
      const cookies = account.cookie.split('; ').map((cookie) => cookie.split('=') as [string, string]);
      await page
        .context()
        .addCookies(cookies.map(([name, value]) => ({ name, value, url: options?.baseURL ?? baseURL })));
      return { ...account, page };
    });
  },
});

/** Fills the sign-up form that `page` shows, and goes on past the recovery code, which it returns. */
export async function signUpOnPage(page: Page, name: string) {
  // The sign-in page, which the browser may be only just leaving, has fields of the same names.
  const submit = page.getByRole('button', { name: 'Create account' });
  await submit.waitFor();
  await page.getByLabel('Name').fill(name);
  await page.getByLabel('Password').fill(PASSWORD);
  await submit.click();
  const code = await page.locator('code').last().innerText();
  await page.getByRole('link', { name: 'Continue' }).click();
  return code;
}

/** Plays a game through the API, for tests that are about what comes after. Stops after `count` moves, or at the end. */
export async function playByApi({ gameId, seats }: { gameId: string; seats: [Account, Account] }, count = Infinity) {
  for (let made = 0, seat = 0; made < count;) {
    const { game } = seats[seat]!.api;
    const { seq, legal, result } = await game.get.query({ gameId });
    if (result) return;
    if (legal.length === 0) {
      seat = 1 - seat;
    } else {
      await game.submit.mutate({ gameId, seq, command: aggressive(legal) });
      made++;
    }
  }
}
