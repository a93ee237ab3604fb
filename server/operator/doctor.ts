import { existsSync } from 'node:fs';
import { latestBackup } from '../platform/backup';
import type { Connection } from '../platform/db';
import { checkDatabase } from '../platform/db/fitness';
import { checkDisk } from '../platform/disk';
import { type Finding, findingsAbout } from '../platform/finding';
import { describeError } from '../platform/log';
import type { Settings } from '../platform/settings';
import { checkAddress } from './doctor-address';
import type { Answer } from './tasks';
import { BACKUP_EVERY_MS } from './upkeep';

const SHORTEST_SECRET = 32;

function checkSettings({ rateLimits, publicUrl, secret }: Settings): Finding[] {
  const { ok, warning } = findingsAbout('Settings');
  const findings: Finding[] = [];
  if (!rateLimits) findings.push(warning('Rate limits are off, which is for benchmarks. Unset SORCERY_RATE_LIMITS.'));
  if (secret && secret.length < SHORTEST_SECRET) {
    findings.push(
      warning(
        `Whoever guesses NEXTAUTH_SECRET can sign in as anyone. Use ${SHORTEST_SECRET} random characters or more.`,
      ),
    );
  }
  if (publicUrl && !/^(https:|http:\/\/(localhost|127\.0\.0\.1)\b)/.test(publicUrl)) {
    findings.push(
      warning('NEXTAUTH_URL is plain HTTP, which shows passwords to the network. On the internet, use https.'),
    );
  }
  return findings.length > 0 ? findings : [ok('They are valid.')];
}

async function checkDisks({ databaseUrl, dataDir, backups, backupDir }: Settings): Promise<Finding[]> {
  const folders = databaseUrl ? [] : [dataDir];
  if (backups > 0 && !folders.some((folder) => backupDir.startsWith(folder))) folders.push(backupDir);
  return Promise.all(folders.filter((folder) => existsSync(folder)).map(checkDisk));
}

async function checkBackups({ backups, backupDir }: Settings): Promise<Finding[]> {
  const { ok, warning } = findingsAbout('Backups');
  if (backups === 0)
    return [warning('Sorcery makes none. Unless something else backs the database up, set SORCERY_BACKUPS=7.')];
  const now = Date.now();
  const latest = await latestBackup(backupDir, now);
  const cure = 'A server makes one a minute after it starts, and then daily. If it has not, its log says why.';
  if (!latest) return [warning(`There is none in ${backupDir}. ${cure}`)];
  const days = Math.floor((now - latest.madeAt) / BACKUP_EVERY_MS);
  return [
    days < 2
      ? ok(`The latest is ${latest.file}.`)
      : warning(`The latest, ${latest.file}, is ${days} days old. ${cure}`),
  ];
}

/** Checks a site's set-up, and changes nothing. In place of a database that would not open, pass the error. */
export async function examine(settings: Settings, database: Connection | Error): Promise<Finding[]> {
  const failed = (subject: Finding['subject']) => (error: unknown) => [
    findingsAbout(subject).problem(String(describeError(error).message)),
  ];
  const findings = await Promise.all([
    checkSettings(settings),
    database instanceof Error ? failed('Database')(database) : checkDatabase(database).catch(failed('Database')),
    checkDisks(settings).catch(failed('Disk')),
    checkBackups(settings).catch(failed('Backups')),
    checkAddress(settings),
  ]);
  return findings.flat();
}

export function reportOf(findings: Finding[]): Answer {
  return {
    ok: findings.every(({ verdict }) => verdict !== 'problem'),
    text: findings.map(({ verdict, subject, text }) => `${verdict.padEnd(9)}${subject.padEnd(11)}${text}`).join('\n'),
  };
}
