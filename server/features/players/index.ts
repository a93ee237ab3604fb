// What anyone may know about players: who is here, each one's profile, and who sits in a game.
export { onlinePlayers, type Profile, profileOf } from './profile';
export { type GamePlayer, type GameReport, listLiveGames, playersOf, reportGame } from './seated';
