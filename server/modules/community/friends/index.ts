export { addFriend, eraseFriends, removeFriend } from './change';
export { type Friend, friendsOf, isInCircleOf, tiesOf } from './list';
export { followFriends } from './follow';
