// For drills and benchmarks: a site's services in this process, to seed or inspect its data while no server runs.
import { randomUUID } from 'node:crypto';
import { CURRENT_RULESET, LONGEST_GAME, RULESET_1 } from '@/engine';
import { createCaller } from '../modules';
import { playerNamed } from '../modules/account';
import type { Services } from '../modules/module';
import { connect } from '../platform/db/connect';
import { migrate } from '../platform/db/migrate';
import { createLog } from '../platform/log';
import { readSettings } from '../platform/settings';
import { beat } from '../platform/site-clock';
import { createServices } from '../services';
import { PASSWORD } from './client';
import { longGame, storeGame } from './long-game';

export async function backstage<T>(env: Record<string, string>, work: (services: Services) => Promise<T>): Promise<T> {
  const [settings, log] = [readSettings({ ...env, SORCERY_RATE_LIMITS: 'off' }), createLog('error')];
  const connection = await connect(settings, log);
  await connection.dbWithoutTimeouts.transaction((tx) => migrate(tx));
  await beat(connection.db);
  const services = await createServices(settings, connection, log);
  try {
    return await work(services);
  } finally {
    await services.close();
    await connection.close();
  }
}

export async function signUpOn(services: Services, name: string) {
  const address = '127.0.0.1';
  await createCaller({ services, viewer: null, address }).account.signUp({ name, password: PASSWORD });
  const session = {
    id: (await playerNamed(services.db, name)).id,
    name,
    sessionVersion: 1,
    rulesSeen: CURRENT_RULESET.version,
    role: 'player' as const,
    sessionId: randomUUID(),
  };
  const api = createCaller({ services, viewer: session, address });
  return { name, session, api, deckId: (await api.deck.list())[0]!.id };
}

export type Member = Awaited<ReturnType<typeof signUpOn>>;

/** Seats the two in an untimed game that is `left` moves short of the limit. The first rules allow its largest positions. */
export async function stageLongestGame({ db }: Services, a: Member, b: Member, left: number): Promise<string> {
  const { id } = await a.api.challenge.create({ deckId: a.deckId, to: b.name, format: 'anything', clock: null });
  const { gameId } = await b.api.challenge.accept({ id, deckId: b.deckId });
  await storeGame(db, gameId, longGame(RULESET_1, LONGEST_GAME.moves - left));
  return gameId;
}
