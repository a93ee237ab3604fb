import { giveCopy, request, traders } from '../../features/collection/testing';
import { TestSite } from '../../testing';
import { playOn, startGame } from '../../testing/games';
import { writeBackup } from '..';

/** Backs up a small site that has something in every table. Its player Keeper has one game finished and one live. */
export async function writeSampleSite(file: string) {
  const site = new TestSite('embedded');
  await site.open();
  try {
    const pair = [await site.player('Keeper'), await site.player()];
    await pair[0]!.api.collection.openPack(request());
    await playOn(await startGame(site, 'ranked', pair));
    await playOn(await startGame(site, 'challenge', pair, null), 5);

    const [a, b] = await traders(site);
    const [haste, enrage] = [await giveCopy(site, a, 'haste', 'foil'), await giveCopy(site, b, 'enrage')];
    await b.api.trade.accept(await a.api.trade.offer({ ...request(), to: b.name, give: [haste], get: [enrage] }));
    await a.api.trade.offer({ ...request(), to: b.name, give: [enrage], get: [] });
    await a.api.challenge.create({ deckId: a.deckId });
    await b.api.player.block({ name: 'Keeper', blocked: true });
    await writeBackup(site.db, file);
  } finally {
    await site.close();
  }
}
