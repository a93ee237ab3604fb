// What every script needs to know about the checkout. Nothing here imports a package: it runs before the install.
import { spawnSync } from 'node:child_process';
import { createHash } from 'node:crypto';
import { existsSync, readdirSync, readFileSync, statSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';

export const root = fileURLToPath(new URL('..', import.meta.url));

process.env.NEXT_TELEMETRY_DISABLED = '1';

/** Runs a program to its end, and exits with its status if it fails. */
export function run(program, args, options = {}) {
  const { status, error } = spawnSync(program, args, { cwd: root, stdio: 'inherit', ...options });
  if (error) console.error(`Could not run ${program}: ${error.message}`);
  if (status !== 0) process.exit(status ?? 1);
}

/** Runs the command of an installed package. */
export function runPackage(name, command, args, options) {
  const folder = join(root, 'node_modules', name);
  const { bin } = JSON.parse(readFileSync(join(folder, 'package.json'), 'utf8'));
  run(process.execPath, [join(folder, bin[command] ?? bin), ...args], options);
}

/** The source files at or under `paths`, relative to the root. Tests are not source. */
export function sourceFiles(paths) {
  return paths
    .filter((path) => existsSync(join(root, path)))
    .flatMap((path) =>
      statSync(join(root, path)).isDirectory()
        ? sourceFiles(readdirSync(join(root, path)).map((name) => join(path, name)))
        : [path],
    )
    .filter((path) => !/\.test\.|[\\/]testing[\\/]/.test(path))
    .sort();
}

/** Calls `make` unless the content of `inputs` is what the file `stamp` recorded after the last call. */
export async function whenStale(stamp, inputs, make) {
  const hash = createHash('sha256');
  for (const file of sourceFiles(inputs)) hash.update(file).update(readFileSync(join(root, file)));
  const digest = hash.digest('hex');
  const stampPath = join(root, stamp);
  if (existsSync(stampPath) && readFileSync(stampPath, 'utf8') === digest) return;
  await make();
  writeFileSync(stampPath, digest);
}

const whenNotInstalled = (folder, make) =>
  whenStale(join(folder, 'node_modules/.installed'), [join(folder, 'package-lock.json')], make);

/** Records that npm itself has just installed everything. */
export const markInstalled = () => whenNotInstalled('.', () => undefined);

/** Installs the packages of `folder` if they are missing or its lockfile has changed. */
export function install(folder = '.') {
  return whenNotInstalled(folder, () => {
    console.error('Installing packages...');
    run(
      'npm',
      [
        'ci',
        '--include=dev',
        '--ignore-scripts',
        '--no-audit',
        '--no-fund',
        '--global=false',
        '--dry-run=false',
        '--prefix=.',
      ],
      {
        cwd: join(root, folder),
        // Standard input and output belong to the command that the user asked for.
        stdio: ['ignore', 2, 2],
        shell: process.platform === 'win32',
      },
    );
  });
}
