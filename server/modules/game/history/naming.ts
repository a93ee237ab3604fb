import { accounts, ANONYMOUS } from '@/server/modules/account';
import { botName, type BotSeat } from '../games';

export const NAMING_COLUMNS = { name: accounts.name, status: accounts.status, privateHistory: accounts.privateHistory };

type Account = Pick<typeof accounts.$inferSelect, keyof typeof NAMING_COLUMNS>;

export interface ShownName {
  name: string;
  /** Whether `name` leads to a profile. */
  hasProfile: boolean;
}

/** What to call whoever held a seat. `known` says that the reader may be told a private player's name. */
export function nameFor(account: Account | null, seat: BotSeat, known: boolean): ShownName {
  if (!account) return { name: botName(seat), hasProfile: false };
  if (account.privateHistory && !known) return { name: ANONYMOUS, hasProfile: false };
  return { name: account.name, hasProfile: account.status === 'active' };
}
