// What a player owns: copies, gold, dust and packs (`cards`), which change only through the ledger. Around them are
// decks, the library of published ones, trades, the rewards for games, and the statistics of cards and decks.
import { FORMATS } from '@/engine/collection';
import { defineModule } from '@/server/modules/module';
import { api } from './api';
import { auditLedger, exportCollection, openPurse, welcome, welcomeBot } from './cards';
import { eraseDecks, exportDecks, giveDeck, takeBackLentDecks } from './decks';
import { exportPublished, withdrawDecks } from './library';
import { exportQuests, exportRewards, payRewards } from './rewards';
import { cardRouter } from './routers/card';
import { collectionRouter } from './routers/collection';
import { deckRouter } from './routers/deck';
import { rewardRouter } from './routers/reward';
import { statisticsRouter } from './routers/statistics';
import { tradeRouter } from './routers/trade';
import { renewStarters } from './starters';
import { auditRecords, countGames, countMatchups, eraseRecord } from './statistics';
import { expireTrades, exportTrades, withdrawTrades } from './trades';

export * from './cards';
export * from './decks';
export * from './library';
export * from './rewards';
export * from './statistics';
export * from './trades';

const IN_THE_LEDGER = 'The ledger must still add up, and these rows name nobody.';

export const collectionModule = defineModule({
  routers: {
    card: cardRouter,
    collection: collectionRouter,
    deck: deckRouter,
    reward: rewardRouter,
    statistics: statisticsRouter,
    trade: tradeRouter,
  },
  api,
  endings: [payRewards],
  lateEndings: [countGames, countMatchups],
  jobs: ({ db }) => [{ name: 'trades', everyMs: 60_000, run: () => expireTrades(db) }],
  accountData: [
    { tables: ['decks'], export: { decks: exportDecks }, erase: eraseDecks },
    { tables: ['published_decks'], export: { publishedDecks: exportPublished }, erase: withdrawDecks },
    { tables: ['player_tallies'], export: 'It only adds up the exported games.', erase: eraseRecord },
    { tables: ['purses', 'copies', 'ledger'], export: { collection: exportCollection }, erase: IN_THE_LEDGER },
    { tables: ['trades', 'trade_copies'], export: { trades: exportTrades }, erase: IN_THE_LEDGER },
    {
      tables: ['game_rewards', 'quest_progress'],
      export: { rewards: exportRewards, quests: exportQuests },
      erase: IN_THE_LEDGER,
    },
  ],
  audits: [auditLedger, auditRecords],
  onStart: renewStarters,
  async onSignUp(tx, accountId, { starter, bot }) {
    await takeBackLentDecks(tx, accountId);
    const recipes = bot ? await welcomeBot(tx, accountId) : [await welcome(tx, accountId, starter)];
    for (const recipe of recipes) await giveDeck(tx, accountId, recipe);
  },
  async onGuest(tx, accountId) {
    await openPurse(tx, accountId);
    for (const recipe of [...FORMATS.open.starters, FORMATS.classic.starters[0]]) await giveDeck(tx, accountId, recipe);
  },
  onWithdraw: async (tx, accountId) => void (await withdrawTrades(tx, accountId)),
  async onDecksChanged(db, { accountId, editing }) {
    if (accountId && !editing) await expireTrades(db, accountId);
  },
});
