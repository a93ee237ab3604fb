// A page belongs to the account that it was loaded for, even if another tab has since signed out or in as someone else.

let owner: string | null | undefined;

/** The id of the page's account, or null for a guest's page. */
export const pageOwner = (): string | null => owner ?? null;

/** Only the first call counts. The server draws everyone's pages with this one module, so there it does nothing. */
export function setPageOwner(accountId: string | null): void {
  if (typeof window !== 'undefined' && owner === undefined) owner = accountId;
}
