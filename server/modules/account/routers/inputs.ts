import { z } from 'zod';
import { anyPassword, playerName } from '../accounts';

/** For `confirmIdentity`. A player who has just signed in with a provider gives no password. */
export const confirmation = z.strictObject({ password: anyPassword.optional() });

/**
 * A banned player has no session, and sends these with each call. Even their reads are mutations, which keeps the
 * password out of the URL.
 */
export const bannedPlayer = confirmation.extend({ name: playerName.optional() });
