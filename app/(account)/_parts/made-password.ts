// Over plain HTTP the network can overhear a password. So there the site makes one, and nobody types one that they use elsewhere.
import * as z from 'zod/mini';
import { stored } from '@/app/_kit/storage/stored';

const CONSONANTS = 'bdfghjkmnprstvwz';
const VOWELS = 'aeiu';

/**
 * The generated password, kept until the player has seen it beside their recovery code, so that a retry sends the same.
 */
export const madePassword = stored('sorcery.made-password', z.string(), 'sessionStorage');

/** Three words of three syllables, such as `kibaru-tesima-nudepa`: 54 bits that are easy to type on a phone. */
export function makePassword(): string {
  const syllables = Array.from(
    crypto.getRandomValues(new Uint8Array(9)),
    (byte) => CONSONANTS.charAt(byte % 16) + VOWELS.charAt(byte >> 6),
  );
  return syllables.join('').replace(/.{6}(?!$)/g, '$&-');
}
