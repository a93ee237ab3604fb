import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { type Browser, type BrowserContextOptions, chromium, type Page } from '@playwright/test';
import { PACKAGE_ROOT } from '@/server/platform/package-root';
import type { Account } from '@/server/testing/client';
import { emptyDatabase } from '@/server/testing/databases';
import { serve } from '@/server/testing/process';

export interface Visit {
  url: string;
  pageOf: (account: Account, options: BrowserContextOptions) => Promise<Page>;
}

// These scripts find the project from their own place in it, so they must not be bundled.
const script = (name: string) => import(pathToFileURL(join(PACKAGE_ROOT, 'scripts', name)).href);

/** Builds the site if need be and serves it on an empty database, with a browser, for a script that runs outside the test runner. */
export async function withSite<T>(work: (visit: Visit) => Promise<T>, env: Record<string, string> = {}): Promise<T> {
  await (await script('build-site.mjs')).buildSite();
  const { launchOptions } = await script('chromium.mjs');
  const database = await emptyDatabase('embedded');
  const server = await serve({ ...database.env, ...env });
  let browser: Browser | undefined;
  try {
    const opened = (browser = await chromium.launch(launchOptions()));
    return await work({
      url: server.url,
      async pageOf({ cookie }, options) {
        const context = await opened.newContext({ baseURL: server.url, ...options });
        const pairs = cookie.split('; ').map((each) => each.split('=') as [string, string]);
        await context.addCookies(pairs.map(([name, value]) => ({ name, value, url: server.url })));
        return context.newPage();
      },
    });
  } finally {
    await browser?.close();
    await server.stop();
    await database.drop();
  }
}
