export { exportAccount } from './export';
export { deleteAccount, withdrawAccount } from './delete';
export { signUp, type SignUpForm } from './sign-up';
