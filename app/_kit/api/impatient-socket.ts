import { loseReach } from './reach';

const CLOSING_MS = 500;
const CLOSED_ABNORMALLY = 1006;

// Node 20 has no WebSocket. It loads this file to draw pages, but never opens a socket.
const BrowserSocket = globalThis.WebSocket ?? EventTarget;

/**
 * A socket that has missed a pong is closed, but a browser says so only when the server has agreed, and on a dead link
 * it waits a minute for that. This one gives up soon, so that the player is told and a new socket can take its place.
 */
export class ImpatientSocket extends BrowserSocket {
  #closed = false;

  constructor(url: string | URL, protocols?: string | string[]) {
    super(url, protocols);
    this.addEventListener('close', (event) => {
      // The browser's own event may still come, long after ours.
      if (this.#closed) event.stopImmediatePropagation();
      this.#closed = true;
    });
    this.addEventListener('error', (event) => this.#closed && event.stopImmediatePropagation());
  }

  override close(code?: number, reason?: string): void {
    super.close(code, reason);
    setTimeout(() => {
      if (this.#closed) return;
      loseReach();
      this.dispatchEvent(new CloseEvent('close', { code: CLOSED_ABNORMALLY }));
    }, CLOSING_MS);
  }
}
