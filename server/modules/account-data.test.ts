import { sql } from 'drizzle-orm';
import { expect, test } from 'vitest';
import { wholeExport } from '@/app/(account)/_parts/whole-export';
import { HIDDEN, replay, RULESET_1 } from '@/engine';
import { performTask } from '../operator';
import { execute } from '../platform/db';
import { describeSite, PASSWORD } from '../testing';
import { playOn, startGame } from '../testing/games';
import { longGame, storeGame } from '../testing/long-game';
import { MODULES } from '.';
import { signIn } from './account';

describeSite('a player’s data', (site) => {
  test('every table that refers to accounts is declared by one module, with its export and its erasure', async () => {
    const referring = await execute<{ name: string }>(
      site.db,
      sql`select distinct conrelid::regclass::text as name from pg_constraint where confrelid = 'accounts'::regclass`,
    );
    const declared = MODULES.flatMap(({ accountData }) => accountData).flatMap(({ tables }) => tables);
    expect(declared.sort()).toEqual(['accounts', ...referring.map(({ name }) => name)].sort());
  });

  test('the export has each game’s deck and moves, and no card that the game or a private opponent hides', async () => {
    const finished = await startGame(site);
    const [player, opponent] = finished.seats;
    await playOn(finished, 8);
    await opponent.api.game.concede({ gameId: finished.gameId });
    const live = await startGame(site, 'casual', finished.seats);
    await playOn(live, 8);
    const exported = async ({ gameId }) =>
      (await player.api.account.export()).played.games.find(({ id }) => id === gameId)!;

    const { cards } = await player.api.deck.get({ id: player.deckId });
    const going = await exported(live);
    expect([going.deck.map(({ card }) => card), going.setup]).toEqual([cards.toSorted(), null]);
    expect(new Set(going.moves.map(({ author }) => author))).toEqual(new Set([going.seat]));
    const whole = await exported(finished);
    expect(replay(whole.setup, whole.moves).state.result).toEqual({ winner: 0, reason: 'concession' });

    await opponent.api.account.setPrivateHistory({ privateHistory: true });
    const { setup } = await exported(finished);
    expect(setup).toEqual((await player.api.replay.get({ gameId: finished.gameId })).record!.setup);
    expect(setup.decks[1].cards.at(-1).card).toBe(HIDDEN.id);
  });

  test('a long history comes in parts, which make one file', async () => {
    const { gameId, seats } = await startGame(site);
    await storeGame(site.db, gameId, longGame(RULESET_1, 1500));
    for (const [table, key] of [
      ['games', 'id'],
      ['seats', 'game_id'],
      ['moves', 'game_id'],
    ]) {
      await site.db.execute(sql`insert into ${sql.identifier(table)} select copy.*
        from ${sql.identifier(table)} original, generate_series(1, 79) n,
          json_populate_record(original, json_build_object(${key}::text, 'copy' || n)) copy
        where original.${sql.identifier(key)} = ${gameId}`);
    }
    const { account, history } = seats[0].api;
    const first = await account.export();
    expect(first.played.games.length).toBeLessThan(80);
    let text = '';
    for await (const part of wholeExport(first, (after) => history.export({ after }))) text += part;
    const file = JSON.parse(text);
    expect(file.played.next).toBeNull();
    expect([file.account.name, new Set(file.played.games.map(({ id }) => id)).size, file.played.games.length]).toEqual([
      seats[0].name,
      80,
      80,
    ]);
  });

  test('a banned player can export and delete with their password, and nobody else can that way', async () => {
    const { name } = await site.player();
    const { exportBanned, deleteBanned } = site.visitor.account;
    await expect(deleteBanned({ name, password: PASSWORD })).rejects.toThrow('not banned');
    await performTask(site.services, 'ban', [name]);
    for (const call of [exportBanned, deleteBanned])
      await expect(call({ name, password: 'a guess' })).rejects.toThrow('Wrong name');
    expect(await exportBanned({ name, password: PASSWORD })).toMatchObject({
      account: { name },
      staffActs: [{ kind: 'ban' }],
    });
    await deleteBanned({ name, password: PASSWORD });
    await expect(exportBanned({ name, password: PASSWORD })).rejects.toThrow('Wrong name');
  });

  test('a host deletes an account from the shell or the page, and the log keeps no name', async () => {
    const host = await site.staff('host');
    const { gameId, seats } = await startGame(site);
    await expect(host.api.host.deleteAccount({ name: seats[0].name, password: 'a guess' })).rejects.toThrow('not your');
    await host.api.host.deleteAccount({ name: seats[0].name, password: PASSWORD });
    expect(await performTask(site.services, 'delete-account', [seats[1].name])).toMatchObject({ ok: true });
    for (const { name } of seats)
      await expect(signIn(site.services, 'here', name, PASSWORD)).rejects.toThrow('Wrong name');
    expect((await site.visitor.game.get({ gameId })).result).not.toBeNull();
    const deed = { kind: 'delete-account', subject: 'Deleted player' };
    expect((await host.api.moderation.log({})).acts.slice(0, 2)).toMatchObject([
      { ...deed, actor: null },
      { ...deed, actor: host.name },
    ]);
  });
});
