// Proves that the package works away from the checkout: installed from a tarball and from the last commit's git URL,
// read-only, run by a user who isn't root, with its data elsewhere. It takes some minutes, and needs the npm registry.
import assert from 'node:assert/strict';
import { execFileSync, spawn } from 'node:child_process';
import { once } from 'node:events';
import { chmodSync, copyFileSync, mkdirSync, mkdtempSync, readdirSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { createInterface } from 'node:readline';
import { pathToFileURL } from 'node:url';
import { unprivileged } from './postgres.mjs';
import { root, run, runPackage } from './project.mjs';

const folder = mkdtempSync(join(tmpdir(), 'sorcery-package-'));
process.on('exit', () => rmSync(folder, { recursive: true, force: true }));
chmodSync(folder, 0o755);
// Root's own Node may be where nobody else can reach it.
copyFileSync(process.execPath, join(folder, 'node'));

async function check(name, source) {
  const [prefix, home] = [join(folder, name), join(folder, `${name}-home`)];
  run('npm', ['install', '--prefix', prefix, '--no-audit', '--no-fund', source], { cwd: folder });
  mkdirSync(home);
  chmodSync(home, 0o777);
  const command = join(prefix, 'node_modules/.bin/sorcery');
  const options = { ...unprivileged(), cwd: home, env: { PATH: `${folder}:/usr/bin:/bin`, HOME: home, PORT: '0' } };

  const turns = 'attack 1\nend\nend\n'.repeat(21);
  const input = `Ada\nBen\nplay 1\n${turns}`;
  assert.match(execFileSync(command, ['-testing'], { ...options, input, encoding: 'utf8' }), /Ada wins/);

  const example = join(prefix, 'self-play.mjs');
  copyFileSync(join(prefix, 'node_modules/sorcery/docs/examples/self-play.mjs'), example);
  assert.match(execFileSync(process.execPath, [example], { encoding: 'utf8' }), /"hash"/);
  // Were the library's types missing or loose, strict checking would say so.
  const strict = ['--noEmit', '--strict', '--allowJs', '--checkJs', '--module', 'nodenext'];
  runPackage('typescript', 'tsc', [...strict, example], { cwd: prefix });
  assert.match(
    execFileSync(command, ['match', 'novice', 'greedy', '--games', '2'], { ...options, encoding: 'utf8' }),
    /It scores/,
  );

  const server = spawn(command, ['serve'], { ...options, stdio: ['ignore', 'pipe', 'inherit'] });
  process.on('exit', () => server.kill());
  let url;
  for await (const line of createInterface(server.stdout)) if ((url = /^Sorcery is at (\S+)/.exec(line)?.[1])) break;
  assert.ok(url, 'The server did not start.');
  server.stdout.resume();

  // A game between two browsers, a puzzle, and a game against the bot and an event, which need the package's threads.
  const playwright = [
    join(root, 'node_modules/@playwright/test/cli.js'),
    'test',
    '--grep',
    'two strangers|stored game|a rated try|a sealed event',
  ];
  const env = { ...process.env, TEST_SITE_URL: url.replace('localhost', '127.0.0.1') };
  const [status] = await once(spawn(process.execPath, playwright, { cwd: root, env, stdio: 'inherit' }), 'exit');
  assert.equal(status, 0, 'The browser tests failed.');

  server.kill();
  assert.deepEqual(await once(server, 'exit'), [0, null]);
  assert.ok(readdirSync(join(home, '.local/share/sorcery')).includes('database'));
  console.log(
    `Installed from ${name}: it plays in the terminal and as a library, and serves games, a puzzle and an event.`,
  );
}

run('npm', ['pack', '--loglevel=warn', '--pack-destination', folder]);
const tarball = readdirSync(folder).find((file) => file.endsWith('.tgz'));
await check('tarball', join(folder, tarball));
await check('git', `git+${pathToFileURL(root)}`);
