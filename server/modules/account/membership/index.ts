export { exportAccount } from './export';
export { deleteAccount, withdrawAccount } from './leave';
export { signUp, type SignUpForm } from './sign-up';
