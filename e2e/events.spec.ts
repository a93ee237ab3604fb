import type { Page } from '@playwright/test';
import { newAccount } from '@/server/testing/client';
import { emptyDatabase } from '@/server/testing/databases';
import { serve, sorcery } from '@/server/testing/process';
import { expect, freshName, PASSWORD, signUpOnPage, test } from './support';
import { concede, resultOf, tableOf } from './support/table';

const PHONE = { viewport: { width: 390, height: 844 }, isMobile: true, hasTouch: true };

const button = (page: Page, name: string) => page.getByRole('button', { name, exact: true });
const nextUp = (page: Page) => page.getByRole('region', { name: 'What happens next' });

async function finishDeck(page: Page) {
  await button(page, 'Fill the rest').click();
  await button(page, 'I am ready').click();
}

test('a sealed event, from the QR code to the podium', async ({ newPlayer, newVisitor }) => {
  const { page: host, name } = await newPlayer('Host', PHONE);
  await host.goto('/events');
  await host.getByRole('link', { name: 'Organise an event' }).click();
  await expect(button(host, 'Create the event')).toBeEnabled();
  await host.getByLabel('Name').fill('Sealed night');
  await host.getByRole('radio', { name: 'Sealed' }).check();
  await button(host, 'Create the event').click();
  await button(host, 'Enter').click();

  // The organiser is signed in on the projector, and plays too.
  const projector = await host.context().newPage();
  await projector.setViewportSize({ width: 1920, height: 1080 });
  await projector.goto(`${host.url()}/projector`);
  const label = await projector.getByRole('img', { name: /^QR code/ }).getAttribute('aria-label');
  const guest = await newVisitor(PHONE);
  await guest.goto(label!.replace('QR code for ', ''));
  await guest.getByRole('link', { name: 'Sign up to enter' }).click();
  await signUpOnPage(guest, freshName('Guest'));
  await button(guest, 'Enter').click();
  await expect(projector.getByRole('heading', { name: '2 players' })).toBeVisible();

  await button(host, 'Start now').click();
  await button(host, 'Start').click();
  await button(guest, 'Open a pack').click();
  await button(guest, 'Open them all').click();
  await guest.getByRole('list', { name: 'Your pool' }).getByRole('button').first().click();
  await expect(guest.getByText('1 of 20 cards.', { exact: true })).toBeVisible();
  await guest.reload();
  await expect(guest.getByText('1 of 20 cards.', { exact: true })).toBeVisible();
  await finishDeck(guest);
  await button(host, 'Open them all').click();
  await finishDeck(host);

  for (const page of [host, guest]) await expect(tableOf(page)).toBeVisible();
  await expect(projector.getByText('Turn 1')).toBeVisible();
  await concede(guest);
  await resultOf(guest).getByRole('link', { name: 'Back to the event' }).click();
  await expect(nextUp(guest)).toContainText('You came 2nd of 2');
  await expect(projector.getByRole('list', { name: 'Podium' }).getByRole('listitem').first()).toContainText(name);
  await button(guest, name).click();
  await expect(guest.getByRole('list', { name: 'Deck' })).toBeVisible();
  expect(await (await guest.request.get(`${guest.url()}/standings.csv`)).text()).toContain(`1,${name},3`);
});

test('a draft on two phones leads to a game', async ({ newPlayer }) => {
  const players = [await newPlayer('Ada', PHONE), await newPlayer('Bo', PHONE)];
  const { event } = players[0]!.api;
  const { id } = await event.create.mutate({
    name: 'Draft night',
    decks: 'draft',
    system: 'knockout',
    pickSeconds: 120,
  });
  for (const { page } of players) {
    await page.goto(`/events/${id}`);
    await button(page, 'Enter').click();
    await expect(nextUp(page)).toContainText('You are in');
  }
  // Someone who has wandered off is fetched, since the picks have a clock: even if their page is still loading.
  const wanderer = players[1]!.page;
  let release = () => {};
  const started = new Promise<void>((resolve) => (release = resolve));
  await wanderer.route('**/_next/static/**/*.js', (route) => started.then(() => route.continue()));
  await wanderer.goto('/cards', { waitUntil: 'commit' });
  await wanderer.getByRole('heading', { level: 1 }).waitFor();
  await event.start.mutate({ id });
  release();

  // The first pack is picked on the page, and the rest through the API.
  for (let pick = 1; pick <= 9; pick++) {
    for (const { page } of players) {
      await expect(page.getByRole('heading', { name: `Pack 1, pick ${pick}` })).toBeVisible();
      const cards = page.getByRole('list', { name: 'Your pack' }).getByRole('button');
      // The last pick was made at the foot of its pack, and the new pack is shown from its top.
      await expect(cards.first()).toBeInViewport({ ratio: 0.9 });
      await cards.last().click();
      await button(page, 'Take it').click();
    }
  }
  await expect(players[0]!.page.getByRole('heading', { name: 'Your picks: 10' })).toBeVisible();
  for (let pick = 0; pick < 18; pick++) {
    for (const { api } of players) {
      const { draft } = await api.event.cards.query({ id });
      await api.event.pick.mutate({ id, number: draft!.pick, card: draft!.pack[0]! });
    }
  }
  for (const { page } of players) await finishDeck(page);
  for (const { page } of players) await expect(tableOf(page)).toBeVisible();
});

test('an invited player accepts, hears the match’s score, and is told of the organiser’s ruling', async ({
  newPlayer,
}) => {
  const [organiser, guest] = [await newPlayer('Olive'), await newPlayer('Ash', PHONE)];
  const { event } = organiser.api;
  const { id } = await event.create.mutate({ name: 'Long night', bestOf: 3 });
  await event.join.mutate({ id, deckId: organiser.deckId });
  await organiser.page.goto(`/events/${id}`);
  await organiser.page.getByLabel('Invite a player by name').fill(guest.name);
  await button(organiser.page, 'Invite').click();
  await expect(organiser.page.getByText(`Invited, and yet to answer: ${guest.name}`)).toBeVisible();
  await guest.page.goto(`/events/${id}`);
  await button(guest.page, 'Accept').click();
  await expect(nextUp(guest.page)).toContainText('You are in');

  await event.start.mutate({ id });
  for (const { page } of [organiser, guest]) await expect(tableOf(page)).toBeVisible();
  // A pause holds the next game back, however slow the browser is.
  await event.pause.mutate({ id });
  await concede(guest.page);
  await expect(resultOf(guest.page)).toContainText('You trail 0–1');
  const firstGame = guest.page.url();
  await event.resume.mutate({ id });
  for (const { page } of [organiser, guest]) await expect(page).not.toHaveURL(firstGame);

  await button(organiser.page, 'Game menu').click();
  await organiser.page.getByRole('menuitem', { name: 'Go to the event' }).click();
  await button(organiser.page, guest.name).click();
  await organiser.page.getByRole('button', { name: /^Drop/ }).click();
  await button(organiser.page, 'Drop them').click();
  await expect(resultOf(guest.page)).toContainText('The organiser dropped you from the event.');
  await expect(nextUp(organiser.page)).toContainText('You came 1st');
});

test('a guest hears at the table that the event is over, and has the host’s prize on signing up', async ({
  newVisitor,
}) => {
  const database = await emptyDatabase('embedded');
  const server = await serve(database.env);
  try {
    const { api } = await newAccount(server.url, 'Olive');
    await sorcery(['role', 'Olive', 'host'], database.env);
    const { id } = await api.event.create.mutate({ name: 'Club night', breakSeconds: 0 });
    const rivals = [await newAccount(server.url), await newAccount(server.url), await newAccount(server.url)];
    for (const rival of rivals) await rival.api.event.join.mutate({ id, deckId: rival.deckId });
    const guest = await newVisitor({ baseURL: server.url, ...PHONE });
    await guest.goto(`/events/${id}`);
    await button(guest, 'Enter as a guest').click();
    await expect(nextUp(guest)).toContainText('Your name here is [Guest]');

    await api.event.start.mutate({ id });
    await guest.waitForURL(/game/);
    const firstGame = guest.url();
    const pairings = async () => (await api.event.get.query({ id })).pairings.filter(({ liveGameId }) => liveGameId);
    await expect.poll(pairings).toHaveLength(2);
    // The guest's opponent gives in, and one at the other table.
    for (const { players, liveGameId } of await pairings()) {
      const loser = rivals.find(({ name }) => players.includes(name));
      await loser.api.game.concede.mutate({ gameId: liveGameId });
    }
    await expect(guest).not.toHaveURL(firstGame);
    await expect(tableOf(guest)).toBeVisible();
    await api.event.end.mutate({ id });
    await expect(guest.getByText('“Club night” is over, so your game no longer counts there.').first()).toBeVisible();
    await concede(guest);

    const host = await newVisitor({ baseURL: server.url });
    await host.goto(`/sign-in?next=/events/${id}`);
    await host.getByLabel('Name').fill('Olive');
    await host.getByLabel('Password').fill(PASSWORD);
    await button(host, 'Sign in').click();
    await button(host, 'Give prizes').click();
    await host.getByLabel('Packs for each place').fill('2, 2');
    await button(host, 'Give them').click();
    await expect(host.getByText('2 players had a prize.').first()).toBeVisible();
    await expect(button(host, 'Give prizes')).toBeHidden();

    await guest.goto('/packs');
    await signUpOnPage(guest, 'Gwen');
    await expect(guest.getByText('7 packs to open')).toBeVisible();
    await Promise.all([guest.close(), host.close()]);
  } finally {
    await server.stop();
    await database.drop();
  }
});
