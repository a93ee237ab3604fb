import { execFileSync, spawn, spawnSync } from 'node:child_process';
import { once } from 'node:events';
import { join } from 'node:path';
import { PACKAGE_ROOT } from '../platform/package-root';

/** `SORCERY_CHECKOUT` names another built checkout to run, such as a release's. */
const COMMAND = join(process.env.SORCERY_CHECKOUT ?? PACKAGE_ROOT, 'dist/sorcery.js');

/** Only what a process needs, so that no setting of whoever runs the tests reaches it. */
function environment(settings: Record<string, string>) {
  const { PATH, HOME, TMPDIR, SystemRoot } = process.env;
  return { PATH, HOME, TMPDIR, SystemRoot, PORT: '0', ...settings } as unknown as NodeJS.ProcessEnv;
}

/** Starts the real `sorcery serve`, which needs the site built. It takes a free port unless PORT is given. */
export async function serve(settings: Record<string, string>, flags: string[] = [], nodeFlags: string[] = []) {
  const child = spawn(process.execPath, [...nodeFlags, COMMAND, 'serve', ...flags], { env: environment(settings) });
  const killOnExit = () => child.kill('SIGKILL');
  process.on('exit', killOnExit);
  const exited = once(child, 'close').finally(() => process.off('exit', killOnExit));
  let output = '';
  const port = await new Promise<number>((resolve, reject) => {
    const read = (chunk: Buffer) => {
      output += chunk;
      const announced = /Sorcery is at \S+:(\d+)\n/.exec(output);
      if (announced) resolve(Number(announced[1]));
    };
    child.stdout.on('data', read);
    child.stderr.on('data', read);
    void exited.then(() => reject(new Error(`The server did not start: ${output}`)));
  });
  return {
    port,
    url: `http://127.0.0.1:${port}`,
    pid: child.pid!,
    output: () => output,
    exited: exited.then(([status]) => status as number | null),
    /** Resolves with the exit status. */
    async stop(signal: NodeJS.Signals = 'SIGTERM') {
      child.kill(signal);
      return (await exited)[0] as number | null;
    },
  };
}

export type ServerProcess = Awaited<ReturnType<typeof serve>>;

export const canFillDisk = !spawnSync('prlimit', ['--version']).error;

/** From now on, this process can write to no file, as on a full disk. */
export function fillDiskOf({ pid }: ServerProcess) {
  execFileSync('prlimit', ['--pid', String(pid), '--fsize=0']);
}

/** Runs another `sorcery` command to its end. */
export async function sorcery(args: string[], settings: Record<string, string>) {
  const child = spawn(process.execPath, [COMMAND, ...args], {
    env: environment(settings),
    stdio: ['ignore', 'pipe', 'pipe'],
  });
  const read = async (stream: typeof child.stdout) => (await stream.toArray()).join('');
  const [stdout, stderr, [status]] = await Promise.all([read(child.stdout), read(child.stderr), once(child, 'exit')]);
  return { stdout, stderr, status };
}
