// next-auth's own redirects can change the host. A full load of a relative path cannot, and it renews the socket too.

/** Rejects with the server's message. */
export async function startSession(name: string, password: string): Promise<void> {
  const { signIn } = await import('next-auth/react');
  const response = await signIn('credentials', { name, password, redirect: false }).catch(() => undefined);
  if (!response?.ok || response.error) throw new Error(response?.error ?? 'The server did not answer. Try again.');
}

export async function endSession(): Promise<void> {
  const { signOut } = await import('next-auth/react');
  await signOut({ redirect: false });
  location.assign('/');
}

let changingSession = false;

/** For a change by which this tab ends its own session: the tab stays, and carries on by itself. */
export async function whileChangingSession(change: () => Promise<void>): Promise<void> {
  changingSession = true;
  try {
    await change();
  } catch (error) {
    changingSession = false;
    throw error;
  }
}

export function onSessionEnded(): void {
  if (!changingSession) location.assign(`/sign-in?next=${encodeURIComponent(location.pathname)}`);
}
