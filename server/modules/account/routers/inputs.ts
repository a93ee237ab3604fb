import { z } from 'zod';
import { anyPassword, playerName } from '../accounts';

/** A banned player has no session, and gives these with each call. So even their reads are mutations, out of the address. */
export const bannedPlayer = z.strictObject({ name: playerName, password: anyPassword });
