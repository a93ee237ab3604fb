export { exportAccount } from './export';
export { deleteAccount, withdrawAccount } from './delete';
export { noteGuestLeft, seatGuest, sweepGuests } from './guests';
export { signUp, signUpAs, type SignUpForm } from './sign-up';
