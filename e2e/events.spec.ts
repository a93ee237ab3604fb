import type { Page } from '@playwright/test';
import { expect, freshName, signUpOnPage, test } from './support';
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
  await event.start.mutate({ id });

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
