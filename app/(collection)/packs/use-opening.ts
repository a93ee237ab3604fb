import { useEffect, useMemo, useState } from 'react';
import * as z from 'zod/mini';
import { api, isTransient, type Outputs } from '@/app/_kit/api/client';
import { useViewer } from '@/app/_kit/api/viewer';
import { stored } from '@/app/_kit/storage/stored';
import { CURRENT_RULESET } from '@/engine';
import { useRequest } from '../_parts/use-request';

const order = z.object({
  set: z.enum(CURRENT_RULESET.sets.map(({ id }) => id)),
  count: z.int(),
  requestId: z.optional(z.string()),
});
type PackOrder = z.infer<typeof order>;

interface PackOpener {
  opened: Outputs['collection']['openPack'] | undefined;
  busy: boolean;
  open: (order: PackOrder) => void;
  close: () => void;
}

/**
 * Opens packs. The tab keeps the request until the player has put the cards away, and after a reload or Back sends it
 * again. The server answers a repeat with the same cards, so no pack is spent unseen.
 */
export function useOpening(): PackOpener {
  const name = useViewer()?.name;
  const unseen = useMemo(() => stored(`sorcery.opening.${name}`, order, 'sessionStorage'), [name]);
  const [opened, setOpened] = useState<PackOpener['opened']>();
  const { send, busy } = useRequest(async (wanted: PackOrder, requestId) => {
    const request = { ...wanted, requestId: wanted.requestId ?? requestId };
    unseen.set(request);
    return api.collection.openPack.mutate(request).catch((error: unknown) => {
      if (!isTransient(error)) unseen.set(undefined);
      throw error;
    });
  }, setOpened);

  useEffect(() => {
    const request = unseen.get();
    if (request) send(request);
  }, [unseen, send]);

  function close(): void {
    unseen.set(undefined);
    setOpened(undefined);
  }
  return { opened, busy, open: send, close };
}
