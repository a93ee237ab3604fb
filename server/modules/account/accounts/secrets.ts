import { createHash, createHmac, randomUUID, timingSafeEqual } from 'node:crypto';
import { hash, verify } from '@node-rs/argon2';
import { z } from 'zod';

export const anyPassword = z.string().max(200, 'A password has at most 200 characters.');
export const newPassword = anyPassword.min(8, 'A password has at least 8 characters.');

/** Argon2id, with the library's defaults: 19 MiB and two passes. */
export function hashPassword(password: string): Promise<string> {
  return hash(password.normalize('NFKC'));
}

export async function isPassword(passwordHash: string | null, password: string): Promise<boolean> {
  return passwordHash !== null && verify(passwordHash, password.normalize('NFKC'));
}

const digest = (text: string): Buffer => createHash('sha256').update(text).digest();

export function isSameSecret(given: string, kept: string): boolean {
  return timingSafeEqual(digest(given), digest(kept));
}

/** Without the characters that handwriting confuses. */
const ALPHABET = '23456789ABCDEFGHJKMNPQRSTVWXYZ';

/**
 * Twenty characters in groups of four: 98 bits, so a fast hash is enough to store it. The same request gives the same
 * code, so that a lost answer can be given again without being stored. A `secret` that came with the request keeps the
 * code from someone who learns only the id.
 */
export function newRecoveryCode(requestId: string = randomUUID(), secret = ''): string {
  const bytes = createHmac('sha512', requestId).update(secret).digest();
  const characters = Array.from({ length: 20 }, (_, at) => ALPHABET[bytes.readUIntBE(3 * at, 3) % ALPHABET.length]);
  return characters.join('').replace(/.{4}(?!$)/g, '$&-');
}

export function hashRecoveryCode(code: string): string {
  return digest(code.toUpperCase().replace(/[^0-9A-Z]/g, '')).toString('hex');
}
