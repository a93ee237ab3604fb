import { freePort } from '@/scripts/postgres.mjs';
import { emptyDatabase } from '@/server/testing/databases';
import { serve, type ServerProcess, sorcery } from '@/server/testing/process';
import { expect, freshName, signUpOnPage, test } from '../support';
import { hasNginx, MANUAL, nginx } from '../support/nginx';
import { playToEnd, resultOf, tableOf } from '../support/table';

const without = (directive: string) => MANUAL.replace(RegExp(`.*${directive}.*`), '');

/** The manual's configuration, and the usual ways to get it wrong. */
const SITES = {
  sound: MANUAL,
  noSockets: without('Upgrade'),
  otherHost: without('Host'),
  subPath: MANUAL.replace('location /', 'location /club/').replace(':3000;', ':3000/;'),
};

const urls: Record<string, string> = {};
const cleanUps: (() => Promise<unknown>)[] = [];
let server: ServerProcess;
let settings: Record<string, string>;

test.skip(!hasNginx && !process.env.CI, 'This needs nginx and openssl.');
test.describe.configure({ mode: 'default' });

test.beforeAll(async () => {
  const proxy = nginx();
  const sites: [number, string][] = [];
  for (const [name, block] of Object.entries(SITES)) {
    const port = await freePort();
    sites.push([port, block]);
    urls[name] = `https://127.0.0.1:${port}`;
  }
  const { env, drop } = await emptyDatabase('embedded');
  settings = {
    ...env,
    NEXTAUTH_URL: urls.sound,
    SORCERY_TRUSTED_PROXIES: 'loopback',
    NODE_EXTRA_CA_CERTS: proxy.certificate,
  };
  server = await serve(settings);
  cleanUps.push(await proxy.start(server.port, sites), server.stop, drop);
});

test.afterAll(async () => {
  for (const cleanUp of cleanUps) await cleanUp();
});

test("a whole game is played through the manual's nginx, over TLS", async ({ newVisitor }) => {
  const options = { baseURL: urls.sound, ignoreHTTPSErrors: true };
  const pages = [await newVisitor(options), await newVisitor(options)] as const;
  for (const page of pages) {
    await page.goto('/sign-up');
    await signUpOnPage(page, freshName());
    await page.getByRole('button', { name: 'Play casual' }).click();
  }
  for (const page of pages) await expect(tableOf(page)).toBeVisible();
  await playToEnd(...pages);
  for (const page of pages) await expect(resultOf(page)).toContainText(/Victory|Defeat|Draw/);

  const replay = await pages[0].request.get(pages[0].url().replace('/game/', '/replay/'));
  expect(await replay.text()).toContain(`<meta property="og:image" content="${urls.sound}/icon-512.png"`);
  expect(await pages[0].context().cookies()).toContainEqual(
    expect.objectContaining({ name: '__Secure-next-auth.session-token', secure: true }),
  );
  expect((await sorcery(['doctor'], settings)).stdout).toMatch(/ok +Address +https:.*\nok +WebSocket +wss:/);
  expect(server.output()).not.toMatch(/proxy|"level":"error"/);
});

test('the log and the doctor name a proxy that drops WebSockets', async () => {
  // With no embedded database to ask through, the doctor goes by its own settings.
  const elsewhere = {
    ...settings,
    SORCERY_DATA_DIR: `${settings.SORCERY_DATA_DIR}/none`,
    NEXTAUTH_URL: urls.noSockets,
  };
  expect((await sorcery(['doctor'], elsewhere)).stdout).toMatch(/problem +WebSocket .*Upgrade and Connection/);
  await expect.poll(server.output).toMatch(/"warn".*A WebSocket arrived as a plain request/);
});

test('the page and the log name a proxy that rewrites Host', async ({ newVisitor }) => {
  const page = await newVisitor({ ignoreHTTPSErrors: true });
  await page.goto(`${urls.otherHost}/sign-in`);
  await expect(page.getByRole('alert').filter({ hasText: 'NEXTAUTH_URL' })).toBeVisible();
  await expect.poll(server.output).toMatch(/"warn".*set NEXTAUTH_URL to it/);
});

test('the page and the log name a sub-path', async ({ newVisitor }) => {
  const page = await newVisitor({ ignoreHTTPSErrors: true });
  await page.goto(`${urls.subPath}/club/`);
  await expect(page.getByRole('alert')).toContainText('cannot be served under a sub-path');
  await expect.poll(server.output).toMatch(/"warn".*"page":"\/club\/".*sub-path/);
});
