import { LRUCache } from 'lru-cache';
import pLimit from 'p-limit';
import { Refusal } from '../platform/refusal';

const MOST_WAITING = 16;
const MOST_KEPT_BYTES = 16e6;

export type Png = Uint8Array<ArrayBuffer>;

/** sharp works on one of libuv's threads, and is loaded only by a server that is asked for a picture. */
async function rasterise(svg: string): Promise<Png> {
  const { default: sharp } = await import('sharp');
  return new Uint8Array(await sharp(Buffer.from(svg)).png().toBuffer());
}

/** The pictures that chats show beside a link, which must be PNG. They are drawn one at a time, and kept. */
export class Previews {
  readonly #inTurn = pLimit(1);
  readonly #kept = new LRUCache<string, Png, () => Promise<string>>({
    maxSize: MOST_KEPT_BYTES,
    sizeCalculation: (png) => png.length,
    fetchMethod: async (_key, _stale, { context: paint }) => {
      if (this.#inTurn.pendingCount >= MOST_WAITING) {
        throw new Refusal(
          'TOO_MANY_REQUESTS',
          'too-many-pictures',
          `${MOST_WAITING} pictures are waiting to be drawn. Try again in a moment.`,
          { most: MOST_WAITING },
        );
      }
      return this.#inTurn(async () => rasterise(await paint()));
    },
  });

  /** `paint` gives the SVG, and is called only if no picture with this key is kept or on its way. */
  png(key: string, paint: () => Promise<string>): Promise<Png> {
    return this.#kept.forceFetch(key, { context: paint });
  }
}
