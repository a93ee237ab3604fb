import { once } from 'node:events';
import { createServer, type RequestListener, type Server } from 'node:http';
import { setTimeout as sleep } from 'node:timers/promises';
import { collectDefaultMetrics } from 'prom-client';
import { startPages } from './http/pages';
import { PING_GROUPS } from './http/pings';
import { requestListener } from './http/requests';
import { Sockets } from './http/sockets';
import { hasHost } from './modules/account';
import { newClaimPath } from './modules/host';
import { answerOperators, HeavyTasks, upkeepOf } from './operator';
import { prepareDatabase } from './platform/backup';
import { keptSecret } from './platform/data-folder';
import { refuseUnfitDatabase } from './platform/db/fitness';
import { openStorage } from './platform/db/storage';
import { startJobs } from './platform/jobs';
import { createLog } from './platform/log';
import { POLL_MS } from './platform/polls';
import { secretFault, type Settings } from './platform/settings';
import { beat } from './platform/site-clock';
import { codeOf, StartError } from './platform/start-error';
import { createServices } from './services';

/** How long requests under way get to finish when the server stops. */
const DRAIN_MS = 2000;

const starting: RequestListener = (_request, response) => {
  response.writeHead(503, { 'retry-after': '1', 'content-type': 'text/plain' }).end('Sorcery is starting.');
};

/** Returns the port, which the system chooses if the setting is 0. */
async function listen(server: Server, { host, port }: Settings): Promise<number> {
  try {
    await once(server.listen(port, host), 'listening');
  } catch (error) {
    const code = codeOf(error);
    if (code === 'EADDRINUSE') throw new StartError(`Port ${port} is taken. Stop what is using it, or set PORT.`);
    throw new StartError(`Cannot listen on ${host}, port ${port} (${code}). Check HOST and PORT.`);
  }
  const address = server.address();
  return typeof address === 'object' && address ? address.port : port;
}

export interface RunningServer {
  port: number;
  /** While the site has no host: the path of a link that makes one. */
  claimPath: string | null;
  stop(): Promise<void>;
}

/** Serves pages, procedures and sockets from one process. */
export async function startServer(settings: Settings, dev: boolean): Promise<RunningServer> {
  const log = createLog(settings.logLevel);
  const fault = secretFault(settings.secret);
  if (fault) throw new StartError(fault);
  // The port comes first: it is the likeliest thing to be wrong, and the quickest to find out.
  const server = createServer({ requestTimeout: 30_000, headersTimeout: 15_000, keepAliveTimeout: 65_000 }, starting);
  // Drops a client that has stopped reading its answer. A WebSocket is exempt, and has its pings.
  server.timeout = 120_000;
  const port = await listen(server, settings);

  const storage = await openStorage(settings, log);
  const { connection, control } = storage;
  const secret = settings.secret ?? (await keptSecret(settings.dataDir));
  await refuseUnfitDatabase(connection, log);
  await prepareDatabase(connection.dbWithoutTimeouts, settings, log);
  const services = await createServices({ ...settings, port }, connection, log);
  for (const { onStart } of services.modules) await onStart?.(services);
  const heavyTasks = new HeavyTasks(settings, connection, log);
  const pages = await startPages(services, heavyTasks, secret, dev);
  const sockets = new Sockets(services, secret);
  if (control) answerOperators(control, { services, connection, heavyTasks });
  if (settings.metricsToken) collectDefaultMetrics({ register: services.metrics.registry });
  if (!settings.rateLimits) log.warn('Rate limits are off. That is for benchmarks only.');
  const claimPath = (await hasHost(services.db)) ? null : await newClaimPath(services.db);

  await beat(services.db);
  const stopJobs = startJobs(log, [
    { name: 'heartbeat', everyMs: 1000, run: () => beat(services.db) },
    ...services.modules.flatMap(({ jobs }) => jobs(services)),
    ...upkeepOf(settings, connection, heavyTasks, log),
    { name: 'polls', everyMs: POLL_MS, run: () => services.polls.run() },
    { name: 'pings', everyMs: 10_000 / PING_GROUPS, run: () => sockets.pings.tick() },
    { name: 'sessions', everyMs: 30_000, run: () => sockets.recheckSessions() },
  ]);
  server.off('request', starting).on('request', requestListener(services, secret, pages, dev));
  server.on('upgrade', (request, stream, head) => {
    if (request.url?.split('?')[0] === '/ws') void sockets.upgrade(request, stream, head);
    else pages.upgrade(request, stream, head);
  });

  return {
    port,
    claimPath,
    async stop() {
      const closed = once(server.close(), 'close');
      sockets.closeAll();
      await Promise.race([Promise.all([closed, stopJobs(), heavyTasks.stop()]), sleep(DRAIN_MS)]);
      await services.close();
      await services.presence.leave().catch((err: unknown) => log.debug({ err }, 'Could not sign off'));
      await storage.close();
    },
  };
}
