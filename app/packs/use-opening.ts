import { useEffect, useMemo, useState } from 'react';
import * as z from 'zod/mini';
import { CURRENT_RULESET } from '@/engine';
import { api, isPassing, type Outputs } from '../_api/client';
import { useViewer } from '../_api/viewer';
import { useRequest } from '../_components/collection/use-request';
import { stored } from '../_components/ui/stored';

const order = z.object({
  set: z.enum(CURRENT_RULESET.sets.map(({ id }) => id)),
  count: z.int(),
  requestId: z.optional(z.string()),
});
type Order = z.infer<typeof order>;

interface Opening {
  opened: Outputs['collection']['openPack'] | undefined;
  busy: boolean;
  open: (order: Order) => void;
  close: () => void;
}

/**
 * Opens packs. The tab keeps the request until the player has put the cards away, and after a reload or Back sends it
 * again. The server answers a repeat with the same cards, so no pack is spent unseen.
 */
export function useOpening(): Opening {
  const name = useViewer()?.name;
  const unseen = useMemo(() => stored(`sorcery.opening.${name}`, order, 'sessionStorage'), [name]);
  const [opened, setOpened] = useState<Opening['opened']>();
  const { send, busy } = useRequest(async (wanted: Order, requestId) => {
    const request = { ...wanted, requestId: wanted.requestId ?? requestId };
    unseen.set(request);
    return api.collection.openPack.mutate(request).catch((error: unknown) => {
      if (!isPassing(error)) unseen.set(undefined);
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
