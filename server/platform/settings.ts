import { homedir } from 'node:os';
import { join, resolve } from 'node:path';
import proxyaddr from 'proxy-addr';
import { z } from 'zod';
import { type Provider, readProviders } from './providers';
import { StartError } from './start-error';

const PORT_RULE = 'must be a whole number from 0 to 65535';

export const NO_SUB_PATH =
  'Sorcery cannot be served under a sub-path: give it a host name of its own, such as https://cards.example';

/** Whether a public URL has no sub-path. next-auth also allows it to end in `/api/auth`. */
function isAtRoot(address: string): boolean {
  return /^(\/api\/auth)?\/?$/.test(new URL(address).pathname);
}

function isProxyList(list: string[]): boolean {
  try {
    proxyaddr.compile(list);
    return true;
  } catch {
    return false;
  }
}

export const LONGEST = { siteName: 24, announcement: 300 };

const onOrOff = z.enum(['on', 'off'], 'must be on or off');

const LOOPBACK = /^(localhost|127(\.\d+){3}|\[::1\])$/;

/** An address that the server sends secrets to, so only this machine may be reached without TLS. */
const safeAddress = z
  .url({ protocol: /^https?$/, error: 'must be an address that begins with https://', abort: true })
  .refine(
    (url) => new URL(url).protocol === 'https:' || LOOPBACK.test(new URL(url).hostname),
    'must begin with https://',
  );

const text = z.string().trim().optional();

const environment = z.object({
  PORT: z.string().regex(/^\d+$/, PORT_RULE).transform(Number).pipe(z.number().max(65535, PORT_RULE)).default(3000),
  HOST: z.string().default('127.0.0.1'),
  DATABASE_URL: z
    .string()
    .regex(/^postgres(ql)?:\/\//, 'must start with postgres://')
    .optional(),
  SORCERY_DATA_DIR: z.string().optional(),
  SORCERY_BACKUPS: z
    .string()
    .regex(/^\d{1,3}$/, 'must be how many daily backups to keep, from 0 to 999')
    .transform(Number)
    .default(7),
  SORCERY_BACKUP_DIR: z.string().optional(),
  NEXTAUTH_URL: z
    .url({ protocol: /^https?$/, error: 'must be an address such as https://cards.example', abort: true })
    .refine(isAtRoot, `must have no path. ${NO_SUB_PATH}`)
    .optional(),
  NEXTAUTH_SECRET: z.string().optional(),
  SORCERY_RATE_LIMITS: onOrOff.default('on'),
  SORCERY_INVITE_CODE: z.string().trim().optional(),
  SORCERY_MEMBERS_ONLY: onOrOff.optional(),
  SORCERY_SITE_NAME: z
    .string()
    .trim()
    .max(LONGEST.siteName, `must have at most ${LONGEST.siteName} characters`)
    .optional(),
  SORCERY_ANNOUNCEMENT: z
    .string()
    .trim()
    .max(LONGEST.announcement, `must have at most ${LONGEST.announcement} characters`)
    .optional(),
  SORCERY_GALLERY: onOrOff.optional(),
  SORCERY_GUESTS: onOrOff.optional(),
  SORCERY_WEBHOOK_URL: safeAddress.optional(),
  SORCERY_DISCORD_ID: text,
  SORCERY_DISCORD_SECRET: text,
  SORCERY_GOOGLE_ID: text,
  SORCERY_GOOGLE_SECRET: text,
  SORCERY_GITHUB_ID: text,
  SORCERY_GITHUB_SECRET: text,
  SORCERY_OIDC_ID: text,
  SORCERY_OIDC_SECRET: text,
  SORCERY_OIDC_ISSUER: safeAddress.optional(),
  SORCERY_OIDC_NAME: text,
  SORCERY_METRICS_TOKEN: z.string().min(16, 'must have at least 16 characters').optional(),
  SORCERY_TRUSTED_PROXIES: z
    .string()
    .transform((list) => list.split(',').map((entry) => entry.trim()))
    .refine(isProxyList, 'must be addresses or subnets, separated by commas')
    .default([]),
  SORCERY_LOG_LEVEL: z
    .enum(['debug', 'info', 'warn', 'error', 'silent'], 'must be debug, info, warn, error or silent')
    .default('info'),
  XDG_DATA_HOME: z.string().default(join(homedir(), '.local', 'share')),
});

export const SETTING_NAMES = Object.keys(environment.shape);

export interface Settings {
  port: number;
  host: string;
  databaseUrl: string | undefined;
  dataDir: string;
  /** How many daily backups to keep. With 0, none is made. */
  backups: number;
  backupDir: string;
  publicUrl: string | undefined;
  secret: string | undefined;
  rateLimits: boolean;
  /** Site settings that the environment fixes, so that the host's page cannot change them. */
  fixed: {
    inviteCode?: string;
    siteName?: string;
    announcement?: string;
    gallery?: boolean;
    membersOnly?: boolean;
    guests?: boolean;
  };
  providers: Provider[];
  webhookUrl: string | undefined;
  metricsToken: string | undefined;
  trustedProxies: string[];
  logLevel: string;
}

/** Validates the environment. An empty variable counts as unset, as it does in most compose files. */
export function readSettings(variables: Record<string, string | undefined>, { dev = false } = {}): Settings {
  const parsed = environment.safeParse(Object.fromEntries(Object.entries(variables).filter(([, value]) => value)));
  if (!parsed.success) {
    throw new StartError(parsed.error.issues.map(({ path, message }) => `${String(path[0])} ${message}.`).join(' '));
  }
  const env = parsed.data;
  // Development has its own data folder, so that half-written code and migrations never touch the real site's data.
  const dataDir = resolve(env.SORCERY_DATA_DIR ?? join(env.XDG_DATA_HOME, dev ? 'sorcery-dev' : 'sorcery'));
  return {
    port: env.PORT,
    host: env.HOST,
    databaseUrl: env.DATABASE_URL,
    dataDir,
    backups: env.SORCERY_BACKUPS,
    backupDir: resolve(env.SORCERY_BACKUP_DIR ?? join(dataDir, 'backups')),
    publicUrl: env.NEXTAUTH_URL,
    secret: env.NEXTAUTH_SECRET,
    rateLimits: env.SORCERY_RATE_LIMITS === 'on',
    fixed: {
      inviteCode: env.SORCERY_INVITE_CODE,
      siteName: env.SORCERY_SITE_NAME,
      announcement: env.SORCERY_ANNOUNCEMENT,
      gallery: env.SORCERY_GALLERY && env.SORCERY_GALLERY === 'on',
      membersOnly: env.SORCERY_MEMBERS_ONLY && env.SORCERY_MEMBERS_ONLY === 'on',
      guests: env.SORCERY_GUESTS && env.SORCERY_GUESTS === 'on',
    },
    providers: readProviders(env),
    webhookUrl: env.SORCERY_WEBHOOK_URL,
    metricsToken: env.SORCERY_METRICS_TOKEN,
    trustedProxies: env.SORCERY_TRUSTED_PROXIES,
    logLevel: env.SORCERY_LOG_LEVEL,
  };
}

const SHORTEST_SECRET = 32;

/** Why a server must not start with this secret, if it must not. */
export function secretFault(secret: string | undefined): string | null {
  if (secret === undefined || secret.length >= SHORTEST_SECRET) return null;
  return (
    `NEXTAUTH_SECRET must have at least ${SHORTEST_SECRET} characters, since whoever guesses it can sign in as anyone. ` +
    'Make one with "openssl rand -base64 32", or unset it to have one made for you.'
  );
}

/** Where the site is, as far as its settings tell. */
export function originOf({ publicUrl, host, port }: Settings): string {
  if (publicUrl) return new URL(publicUrl).origin;
  const name = host === '0.0.0.0' || host === '::' ? '127.0.0.1' : host;
  return `http://${name.includes(':') ? `[${name}]` : name}:${port}`;
}
