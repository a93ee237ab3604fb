// An account's coming and going, across every feature that keeps something of it.
export { exportAccount } from './export';
export { exportPlayed, type Played } from './export-played';
export { banPlayer, deleteAccount, deletePlayer } from './leave';
export { signUp } from './sign-up';
export { upgradeAccounts } from './upgrade';
