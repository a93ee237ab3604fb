// Next reloads pages by itself. A change to the server or the engine bundles again and restarts the process.
import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { watch } from 'node:fs';
import { join } from 'node:path';
import { bundle } from './bundle.mjs';
import { install, root } from './project.mjs';

let server;
let restarts = Promise.resolve();
let debounce;

async function stop() {
  if (!server || server.exitCode !== null || server.signalCode !== null) return;
  server.kill();
  await once(server, 'exit');
}

async function restart() {
  await stop();
  try {
    await bundle();
  } catch {
    return console.error('Waiting for a change that compiles.');
  }
  const args = ['--enable-source-maps', 'dist/sorcery.js', 'serve', '--dev', ...process.argv.slice(2)];
  server = spawn(process.execPath, args, { cwd: root, stdio: 'inherit' });
}

await install();
await restart();
for (const folder of ['cli', 'engine', 'server']) {
  watch(join(root, folder), { recursive: true }, (_event, file) => {
    if (!file?.endsWith('.ts') || file.endsWith('.test.ts')) return;
    clearTimeout(debounce);
    debounce = setTimeout(() => (restarts = restarts.then(restart)), 200);
  });
}
for (const signal of ['SIGINT', 'SIGTERM']) process.on(signal, () => stop().then(() => process.exit(0)));
