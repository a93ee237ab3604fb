// What the largest games that we know how to play cost, for each move, as they grow to the limit.
import { LONGEST_GAME, RULESET_1, RULESETS, type Ruleset } from '@/engine';
import { framesOf, readGameFile, writeGameFile } from '@/engine/files';
import { createCaller } from '@/server/modules';
import { playerNamed } from '@/server/modules/account';
import { connect } from '@/server/platform/db/connect';
import { migrate } from '@/server/platform/db/migrate';
import { createLog } from '@/server/platform/log';
import { readSettings } from '@/server/platform/settings';
import { beat } from '@/server/platform/site-clock';
import { createServices } from '@/server/services';
import { freshName, PASSWORD } from '@/server/testing/client';
import { emptyDatabase } from '@/server/testing/databases';
import { longGame, storeGame } from '@/server/testing/long-game';
import { cpuSeconds, report } from '../report';

const LENGTHS = [100, 1000, LONGEST_GAME.moves - 1];
const REPEATS = 20;

const log = createLog('error');
const database = await emptyDatabase('embedded');
const settings = readSettings({ SORCERY_RATE_LIMITS: 'off', ...database.env });
const connection = await connect(settings, log);
await connection.db.transaction((tx) => migrate(tx));
await beat(connection.db);
const services = await createServices(settings, connection, log);
const guest = createCaller({ services, viewer: null, address: '127.0.0.1' });

async function newPlayer() {
  const name = freshName();
  await guest.account.signUp({ name, password: PASSWORD });
  const viewer = { ...(await playerNamed(services.db, name)), sessionVersion: 1 };
  const api = createCaller({ services, viewer, address: '127.0.0.1' });
  return { api, deckId: (await api.deck.list())[0]?.id ?? '' };
}
const [ada, ben] = [await newPlayer(), await newPlayer()];

async function cpuMs(work: () => unknown, repeats = REPEATS): Promise<number> {
  const started = cpuSeconds();
  for (let done = 0; done < repeats; done++) await work();
  return ((cpuSeconds() - started) * 1000) / repeats;
}

async function measure(ruleset: Ruleset, length: number) {
  const { id } = await ada.api.challenge.create({ deckId: ada.deckId, clock: null });
  const { gameId } = await ben.api.challenge.accept({ id, deckId: ben.deckId });
  // The last move is the concession, even if the rules would end the game sooner.
  const { setup, moves } = longGame(ruleset, length);
  await storeGame(services.db, gameId, { setup, moves: moves.slice(0, -1) });

  const read = async (): Promise<string> => JSON.stringify(await ada.api.game.get({ gameId }));
  const getBytesPerMove = (await read()).length / moves.length;
  const getMs = await cpuMs(read);
  const endMs = await cpuMs(() => ada.api.game.concede({ gameId }), 1);
  const { record } = await guest.replay.get({ gameId });
  if (!record) throw new Error('The game does not replay.');
  return {
    moves: moves.length,
    getBytesPerMove,
    getMs,
    endMs,
    replayMs: await cpuMs(() => guest.replay.get({ gameId })),
    framesMs: await cpuMs(() => framesOf(record).map(({ state }) => state.turn)),
    fileMs: await cpuMs(() => readGameFile(writeGameFile(record))),
  };
}

const figures: Record<string, unknown> = {};
await measure(RULESET_1, 1000);
for (const ruleset of RULESETS) {
  for (const length of LENGTHS) figures[`rules${ruleset.version}-${length}`] = await measure(ruleset, length);
}
await services.close();
await connection.close();
await database.drop();
report('Long games (CPU time)', figures);
