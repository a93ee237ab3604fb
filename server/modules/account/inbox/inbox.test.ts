import { eq } from 'drizzle-orm';
import { expect, test } from 'vitest';
import { describeSite, PASSWORD } from '@/server/testing';
import { openPage } from '@/server/testing/page';
import { renameAccount } from '../accounts';
import { listNotices, MOST_NOTICES, notify } from '.';
import { notices } from './tables';

describeSite('the inbox', (site) => {
  const send = (accountIds: string[], packs: number, fromId?: string) =>
    site.db.transaction((tx) => notify(tx, accountIds, { kind: 'packs-granted', packs }, fromId));

  test("a notice wakes its reader's pages, and names its sender as they are called now", async () => {
    const [reader, sender] = [await site.player(), await site.player()];
    const page = openPage(site.services, reader);
    await send([reader.id], 3, sender.id);
    expect(page.stale().at(-1)).toBe('inbox');
    await renameAccount(site.db, sender.id, `${sender.name}x`);
    expect(await reader.api.inbox.list()).toMatchObject([
      { kind: 'packs-granted', packs: 3, from: `${sender.name}x`, read: false },
    ]);
    expect(await sender.api.inbox.list()).toEqual([]);
  });

  test('a notice that arrives while others are being read stays unread', async () => {
    const { id, api } = await site.player();
    await send([id], 1);
    const ids = (await api.inbox.list()).map((notice) => notice.id);
    await send([id], 2);
    await api.inbox.markRead({ ids });
    expect(await api.inbox.list()).toMatchObject([
      { packs: 2, read: false },
      { packs: 1, read: true },
    ]);
  });

  test("a full inbox drops its oldest notice, and nobody else's", async () => {
    const [full, other] = [await site.player(), await site.player()];
    await send([other.id], 0);
    for (let packs = 1; packs <= MOST_NOTICES; packs++) await send([full.id], packs);
    await send([full.id, other.id], MOST_NOTICES + 1);
    expect(await site.db.$count(notices, eq(notices.accountId, full.id))).toBe(MOST_NOTICES);
    expect((await full.api.inbox.list()).at(-1)).toMatchObject({ packs: 2 });
    expect(await other.api.inbox.list()).toHaveLength(2);
  });

  test('a deleted account keeps no notice, and gets none', async () => {
    const { id, api } = await site.player();
    await send([id], 1);
    await api.account.delete({ password: PASSWORD });
    await send([id], 2);
    expect(await listNotices(site.db, id)).toEqual([]);
  });
});
