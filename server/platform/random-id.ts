import { randomInt } from 'node:crypto';
import { z } from 'zod';

const ALPHABET = 'abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ0123456789';

/** For links that must be short and unguessable: 14 characters hold 83 bits. */
export function randomId(): string {
  return Array.from({ length: 14 }, () => ALPHABET[randomInt(ALPHABET.length)]).join('');
}

export const linkId = z.string().regex(/^[\w-]{1,64}$/, 'That link is not complete.');

/** A crypto-strength number in [0, 1), for shuffles and packs. */
export function secureRandom(): number {
  return randomInt(2 ** 47) / 2 ** 47;
}
