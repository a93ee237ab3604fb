const KEY = 'sorcery.muted';
const listeners = new Set<() => void>();
/** Stands in for storage where the browser forbids it. */
let mutedOnThisPage = false;

export function isMuted(): boolean {
  try {
    return localStorage.getItem(KEY) === 'true';
  } catch {
    return mutedOnThisPage;
  }
}

export function toggleMute(): void {
  mutedOnThisPage = !isMuted();
  try {
    localStorage.setItem(KEY, String(mutedOnThisPage));
  } catch {
    // The choice then lasts only as long as the page.
  }
  listeners.forEach((listener) => listener());
}

export function watchMute(listener: () => void): () => void {
  listeners.add(listener);
  window.addEventListener('storage', listener);
  return () => {
    listeners.delete(listener);
    window.removeEventListener('storage', listener);
  };
}
