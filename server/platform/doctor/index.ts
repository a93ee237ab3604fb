import { existsSync } from 'node:fs';
import { latestDailyBackup } from '../backup';
import type { Connection } from '../db';
import { checkDatabase } from '../db/fitness';
import { currentSchema, holdsSite, latestSchema } from '../db/migrate';
import { checkDisk } from '../disk';
import { type Finding, findingsAbout } from '../finding';
import { describeError } from '../log';
import { secretFault, type Settings } from '../settings';
import { checkAddress } from './address';

const DAY_MS = 86_400_000;

function checkSettings({ rateLimits, publicUrl, secret }: Settings): Finding[] {
  const { ok, warning, problem } = findingsAbout('Settings');
  const findings: Finding[] = [];
  if (!rateLimits) findings.push(warning('Rate limits are off, which is for benchmarks. Unset SORCERY_RATE_LIMITS.'));
  const fault = secretFault(secret);
  if (fault) findings.push(problem(fault));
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

async function checkBackups({ backups }: Settings, { db }: Connection): Promise<Finding[]> {
  const { ok, warning } = findingsAbout('Backups');
  if (backups === 0)
    return [warning('Sorcery makes none. Unless something else backs the database up, unset SORCERY_BACKUPS.')];
  if (!(await holdsSite(db))) return [ok('They begin when someone has signed up.')];
  if ((await currentSchema(db)) < latestSchema()) return [ok('The server makes one before it upgrades the database.')];
  const latest = await latestDailyBackup(db);
  const cure = 'A server makes one within a minute or two, and then daily. If it has not, its log says why.';
  if (!latest) return [warning(`There is none yet. ${cure}`)];
  const days = Math.floor((Date.now() - latest.madeAt.getTime()) / DAY_MS);
  if (days >= 2) return [warning(`The latest, ${latest.file}, is ${days} days old. ${cure}`)];
  if (existsSync(latest.file)) return [ok(`The latest is ${latest.file}.`)];
  return [warning(`The latest, ${latest.file}, is not on this machine. Unless another server has it, it is lost.`)];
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
    database instanceof Error ? [] : checkBackups(settings, database).catch(failed('Backups')),
    checkAddress(settings),
  ]);
  return findings.flat();
}

export function reportOf(findings: Finding[]): { ok: boolean; text: string } {
  return {
    ok: findings.every(({ verdict }) => verdict !== 'problem'),
    text: findings.map(({ verdict, subject, text }) => `${verdict.padEnd(9)}${subject.padEnd(11)}${text}`).join('\n'),
  };
}
