// A call to the table: telling those who asked that someone wants a game.
export { callPlayers } from './call';
export { postNews } from './webhook';
export { eraseWish, setWish, wishInput, wishOf } from './wishes';
