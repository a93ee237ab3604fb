import { api } from '@/app/_api/client';

const SIGN_OUTS = 'sorcery.sign-out';

/** next-auth's own redirects can change the host, and the router would keep the old session's socket. This does neither. */
export function loadAfresh(path: string): void {
  location.assign(new URL(path, location.origin));
}

/** Rejects with the server's message. */
export async function startSession(name: string, password: string): Promise<void> {
  const { signIn } = await import('next-auth/react');
  const response = await signIn('credentials', { name, password, redirect: false }).catch(() => undefined);
  if (!response?.ok || response.error) throw new Error(response?.error ?? 'The server did not answer. Try again.');
}

let changingSession = false;

export async function endSession(): Promise<void> {
  changingSession = true;
  const { signOut } = await import('next-auth/react');
  // Nobody should be given a game after they have left. If the session is over already, the ticket soon expires.
  await api.queue.leave.mutate().catch(() => undefined);
  await signOut({ redirect: false });
  new BroadcastChannel(SIGN_OUTS).postMessage(null);
  loadAfresh('/');
}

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

/** Leaves the page when the session ends elsewhere: on the server, or in another tab, whose socket would stay signed in. */
export function leaveWhenSessionEnds(): () => void {
  const leave = (): void => {
    if (!changingSession) loadAfresh(`/sign-in?next=${encodeURIComponent(location.pathname)}`);
  };
  const signOuts = new BroadcastChannel(SIGN_OUTS);
  signOuts.onmessage = leave;
  addEventListener('session-ended', leave);
  return () => {
    signOuts.close();
    removeEventListener('session-ended', leave);
  };
}
