import { z } from 'zod';
import { anyPassword, playerName } from '../accounts';

/**
 * A banned player has no session, and sends these with each call. Even their reads are mutations, which keeps the
 * password out of the URL.
 */
export const bannedPlayer = z.strictObject({ name: playerName, password: anyPassword });
