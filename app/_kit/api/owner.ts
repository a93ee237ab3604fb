// A page belongs to the account that it was loaded for, even if another tab has since signed out or in as someone else.

let owner: { id: string | null; isMember: boolean } | undefined;

/** The id of the page's account, or null for a signed-out page. */
export const pageOwner = (): string | null => owner?.id ?? null;

/** The same, but null for a guest too. */
export const pageMember = (): string | null => (owner?.isMember ? owner.id : null);

/** Only the first call counts. The server draws everyone's pages with this one module, so there it does nothing. */
export function setPageOwner(id: string | null, isMember = true): void {
  if (typeof window !== 'undefined' && owner === undefined) owner = { id, isMember };
}
