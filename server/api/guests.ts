// To the rest of the site a guest is signed out, so a new procedure is closed to guests until it is named here.
const CALLS: Record<string, string> = {
  account: 'signUp me export delete markRulesSeen',
  inbox: 'list markRead',
  game: 'get watch poll submit concede abort claimWin offerDraw declineDraw emote byDays',
  history: 'list files export',
  replay: 'get',
  statistics: 'record',
  deck: 'list get',
  reward: 'forGame',
  honour: 'forGame',
  challenge: 'create get mine listed accept meet close rematch rematchStatus',
  bot: 'start',
  ladder: 'standing play',
  event: 'list get join leave cards pick build match deck',
  player: 'block blocked',
  // Every page asks for these.
  queue: 'status leave',
  trade: 'inbox',
  friend: 'ties',
};

export const GUEST_CALLS: ReadonlySet<string> = new Set(
  Object.entries(CALLS).flatMap(([router, names]) => names.split(' ').map((name) => `${router}.${name}`)),
);
