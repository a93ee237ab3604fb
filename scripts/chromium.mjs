import { existsSync } from 'node:fs';
import { delimiter, join } from 'node:path';
import { run, runPackage } from './project.mjs';

const NAMES = ['chromium', 'chromium-browser', 'google-chrome', 'google-chrome-stable'];

/** The browser named by CHROMIUM_PATH, or one on the PATH. Undefined means Playwright's own. */
export function findChromium() {
  const onPath = process.env.PATH.split(delimiter).flatMap((folder) => NAMES.map((name) => join(folder, name)));
  return process.env.CHROMIUM_PATH || onPath.find(existsSync);
}

export function installChromium() {
  if (findChromium()) return;
  if (process.getuid?.() !== 0 || !existsSync('/etc/debian_version')) {
    return runPackage('@playwright/test', 'playwright', ['install', 'chromium']);
  }
  run('apt-get', ['update']);
  run('apt-get', ['install', '-y', 'chromium'], { env: { ...process.env, DEBIAN_FRONTEND: 'noninteractive' } });
}

/** Options for Playwright's `launch`. The browser is kept from calling its makers. */
export function launchOptions(...args) {
  return { executablePath: findChromium(), args: ['--disable-quic', '--disable-background-networking', ...args] };
}
