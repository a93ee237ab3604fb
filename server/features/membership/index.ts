// An account's coming and going, across every feature that keeps something of it.
export { exportAccount } from './export';
export { banPlayer, deleteAccount } from './leave';
export { signUp } from './sign-up';
export { upgradeAccounts } from './upgrade';
