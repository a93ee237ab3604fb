import { execFileSync, spawn, spawnSync } from 'node:child_process';
import { once } from 'node:events';
import { chmodSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { connect } from 'node:net';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { expect } from '@playwright/test';

export const hasNginx = !spawnSync('nginx', ['-v']).error && !spawnSync('openssl', ['version']).error;

/** The manual's own configuration, so that what it says is what is tested. */
export const MANUAL = /```nginx\n(.*?)```/s.exec(readFileSync('docs/hosting.md', 'utf8'))![1]!;

/** A real nginx on loopback, with a certificate of its own. Each site is a `server` block, as the manual writes it. */
export function nginx() {
  const folder = mkdtempSync(join(tmpdir(), 'sorcery-nginx-'));
  // Its workers are not root.
  chmodSync(folder, 0o755);
  const [certificate, key] = [join(folder, 'fullchain.pem'), join(folder, 'privkey.pem')];
  const request = 'req -x509 -newkey rsa:2048 -nodes -subj /CN=sorcery -addext subjectAltName=IP:127.0.0.1';
  execFileSync('openssl', [...request.split(' '), '-out', certificate, '-keyout', key], { stdio: 'ignore' });

  async function start(upstream: number, sites: [port: number, block: string][]) {
    const blocks = sites.map(([port, block]) =>
      block
        .replace('listen 443', `listen 127.0.0.1:${port}`)
        .replaceAll('/etc/letsencrypt/live/cards.example', folder)
        .replace('127.0.0.1:3000', `127.0.0.1:${upstream}`),
    );
    const scratch = ['client_body', 'proxy', 'fastcgi', 'uwsgi', 'scgi'].map((kind) => `${kind}_temp_path ${kind};`);
    const http = ['access_log off;', 'root empty;', ...scratch, ...blocks].join('\n');
    writeFileSync(
      join(folder, 'nginx.conf'),
      `daemon off; pid pid; error_log stderr crit; events {} http {\n${http}\n}`,
    );
    const child = spawn('nginx', ['-p', folder, '-c', 'nginx.conf', '-e', 'stderr'], { stdio: 'inherit' });
    const exited = once(child, 'exit');
    await expect(async () => {
      const socket = connect(sites[0]![0], '127.0.0.1');
      await once(socket, 'connect');
      socket.destroy();
    }).toPass();
    return async () => {
      child.kill();
      await exited;
      rmSync(folder, { recursive: true });
    };
  }
  return { certificate, start };
}
