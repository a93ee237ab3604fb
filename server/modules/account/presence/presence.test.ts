import { expect, onTestFinished, test, vi } from 'vitest';
import { describeSite } from '@/server/testing';
import { Presence } from '.';

describeSite('presence', (site) => {
  test('a program that asks for its status is present on every server for 30 seconds', async () => {
    const { id, api } = await site.player();
    const servers = [site.services.presence, new Presence(site.db, () => undefined)];
    async function seen() {
      for (const server of servers) await server.sync();
      return servers.map((server) => server.isPresent(id));
    }
    expect(await seen()).toEqual([false, false]);
    await api.queue.status();
    expect(await seen()).toEqual([true, true]);

    const now = performance.now.bind(performance);
    const clock = vi.spyOn(performance, 'now').mockImplementation(() => now() + 30_000);
    onTestFinished(() => clock.mockRestore());
    expect(await seen()).toEqual([false, false]);
  });

  test('closing the last page is leaving, however lately it asked', async () => {
    const { id, api } = await site.player();
    await api.queue.status();
    const leave = site.services.presence.enter(id);
    await api.queue.status();
    leave();
    expect(site.services.presence.isPresent(id)).toBe(false);
  });
});
