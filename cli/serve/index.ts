import { networkInterfaces } from 'node:os';
import { setTimeout as sleep } from 'node:timers/promises';
import { parseArgs } from 'node:util';
import { renderUnicodeCompact } from 'uqr';
import { describeError } from '@/server/platform/log';
import { readSettings, type Settings } from '@/server/platform/settings';
import { StartError } from '@/server/platform/start-error';
import type { RunningServer } from '@/server/serve';

/** If stopping takes longer, the database is probably away. Every acknowledged move is safe either way. */
const STOP_MS = 5000;

function lanAddresses(): string[] {
  return Object.values(networkInterfaces())
    .flatMap((addresses) => addresses ?? [])
    .filter(({ family, internal }) => family === 'IPv4' && !internal)
    .map(({ address }) => address);
}

function announce({ host, publicUrl }: Settings, { port, claimPath }: RunningServer, lan: boolean): void {
  const everywhere = host === '0.0.0.0' || host === '::';
  const name = everywhere || host === '127.0.0.1' ? 'localhost' : host;
  const urlOf = (address: string): string => `http://${address.includes(':') ? `[${address}]` : address}:${port}`;
  console.log(`Sorcery is at ${urlOf(name)}`);
  if (claimPath) {
    const link = new URL(claimPath, publicUrl ?? urlOf(name));
    console.log(`It has no host yet. To become its host, open this within a day:\n${link}`);
  }
  if (!lan) return;
  const urls = (everywhere ? lanAddresses() : [host]).map(urlOf);
  if (!urls[0]) return console.log('This computer is not on a local network.');
  console.log(`On this network: ${urls.join(' or ')}\n\n${renderUnicodeCompact(urls[0], { border: 2 })}`);
}

export async function run(args: string[]): Promise<number> {
  const { lan = false, dev = false } = parseArgs({
    args,
    options: { lan: { type: 'boolean' }, dev: { type: 'boolean' } },
  }).values;
  const settings = readSettings({ ...process.env, HOST: process.env.HOST || (lan ? '0.0.0.0' : undefined) }, { dev });
  // React and Next read these as they load.
  Object.assign(process.env, { NODE_ENV: dev ? 'development' : 'production', NEXT_TELEMETRY_DISABLED: '1' });
  const { startServer } = await import('@/server/serve');

  const server = await startServer(settings, dev).catch((error: unknown) => {
    // Next swallows uncaught errors once it has loaded, which would leave a server that is starting for ever.
    throw error instanceof StartError ? error : new StartError(`Cannot start: ${describeError(error).message}`);
  });
  announce(settings, server, lan);
  await new Promise((stop) => process.on('SIGTERM', stop).on('SIGINT', stop));
  await Promise.race([server.stop(), sleep(STOP_MS)]);
  // Next leaves timers behind.
  process.exit(0);
}
