// Sends an account's kept cards and sets to the server.
import { api, codeOf, messageOf, queryClient, trpc } from '@/app/_kit/api/client';
import { Autosave, Drafts, RETRY_MS, type Saved, type SaveResult } from '@/app/_kit/drafts/draft';
import { isTemporary, saveFailure } from '@/app/_kit/drafts/failure';
import { toast } from '@/app/_kit/ui/toast';
import { type CardContents, keptCards, type KeptSet, keptSets } from './kept-cards';

const drafts = new Drafts<CardContents>();
const setsUnderWay = new Set<string>();
const refresh = (): Promise<void> => queryClient.invalidateQueries(trpc.workshop.pathFilter());

async function save({ card, remixOf }: CardContents, replaced: number): Promise<SaveResult> {
  try {
    const { version } = await api.workshop.saveCard.mutate({ card, remixOf, version: replaced });
    // The browser's copy is about to be dropped, so put the card in the cached list first.
    await queryClient.cancelQueries(trpc.workshop.pathFilter());
    queryClient.setQueryData(trpc.workshop.cards.queryKey(), (cards) =>
      cards?.some((each) => each.card.id === card.id)
        ? cards.map((each) => (each.card.id === card.id ? { ...each, card, version } : each))
        : cards && [{ card, version, published: false, removed: false }, ...cards],
    );
    void refresh();
    return { version };
  } catch (error) {
    return saveFailure(error, card);
  }
}

export function draftOf(saved: Saved<CardContents>): Autosave<CardContents> {
  const { id } = saved.contents.card;
  return drafts.open(id, () => {
    const draft = new Autosave(saved, save, keptCards.item(id));
    draft.subscribe(sendSets);
    return draft;
  });
}

function isOnItsWay(id: string): boolean {
  const status = drafts.get(id)?.state().status;
  return keptCards.item(id).get() !== undefined && status !== 'refused' && status !== 'conflict';
}

/** Those of its cards that have been deleted or refused since the import are left out. */
async function sendSet({ id, name, cardIds }: KeptSet): Promise<void> {
  try {
    const saved = (await api.workshop.cards.query()).filter(({ card }) => cardIds.includes(card.id));
    const kept = saved.map(({ card }) => card.id);
    if (kept.length > 0) await api.workshop.saveSet.mutate({ id, name, cardIds: kept });
    void refresh();
  } catch (error) {
    if (codeOf(error) === 'UNAUTHORIZED') return;
    if (isTemporary(error)) return void setTimeout(sendSets, RETRY_MS);
    toast(`The set ${name} could not be made. ${messageOf(error)} Its cards are on your shelf.`, 'danger');
  }
  keptSets.item(id).set(undefined);
}

/** Sends each kept set, once all of its cards have reached the server. */
function sendSets(): void {
  for (const set of keptSets.get() ?? []) {
    if (setsUnderWay.has(set.id) || set.cardIds.some(isOnItsWay)) continue;
    setsUnderWay.add(set.id);
    void sendSet(set).finally(() => setsUnderWay.delete(set.id));
  }
}

/** Sends all that is kept. The oldest card goes first, so that the shelf keeps its order. */
export async function sendKeptCards(): Promise<void> {
  sendSets();
  for (const { card, version } of keptCards.get()?.toReversed() ?? []) {
    if (keptCards.item(card.id).get()) await draftOf({ contents: { card }, version }).flush();
  }
}

export async function deleteSavedCard(draft: Autosave<CardContents>): Promise<void> {
  await draft.abandon();
  await api.workshop.deleteCard.mutate({ id: draft.state().card.id });
  await refresh();
}
