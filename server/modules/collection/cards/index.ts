import './notices';

export { auditLedger } from './audit';
export { announceDecksChanged, type CollectionServices } from './changes';
export { craft, dissolve } from './dust';
export { exportCollection } from './export';
export {
  collectionOf,
  copiesOfCard,
  countsIn,
  findCopies,
  heldCopies,
  type Holding,
  holdingsOf,
  MOST_COPIES_LISTED,
  type OwnedCopy,
  spareCopies,
  tradableCopies,
} from './holdings';
export { post, purseOf } from './ledger';
export { mintBound } from './mint';
export { buyPacks, grantPacks, openPacks } from './packs';
export { copies } from './tables';
export { accountsOwedStarter, renewStarter, welcome, openPurse, welcomeBot } from './welcome';
