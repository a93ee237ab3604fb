import { spawnSync } from 'node:child_process';
import { mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';

export const SORCERY = fileURLToPath(new URL('../../dist/sorcery.js', import.meta.url));

/** Runs the real command in a new folder that holds `files`. */
export function sorcery(args: string[], { input = '', files = {} as Record<string, string | Buffer> } = {}) {
  const cwd = mkdtempSync(join(tmpdir(), 'sorcery-'));
  try {
    for (const [name, content] of Object.entries(files)) writeFileSync(join(cwd, name), content);
    const { status, stdout, stderr } = spawnSync(process.execPath, [SORCERY, ...args], {
      cwd,
      input,
      encoding: 'utf8',
    });
    return { status, stdout, stderr };
  } finally {
    rmSync(cwd, { recursive: true });
  }
}
