// As published, PGlite never syncs a file, and when Postgres panics it swallows that and spins for ever. This reaches
// into its file system to mend both. The package is pinned, and the tests would notice if either stopped working.
import { fstatSync, fsyncSync } from 'node:fs';
import { NodeFS } from '@electric-sql/pglite/nodefs';
import { diskIsFull, isDiskFull } from '../disk';
import { codeOf } from '../start-error';

/** The parts of Emscripten's NODEFS that its types leave out. */
interface NodeFileSystem {
  stream_ops: { fsync?(stream: { nfd: number }): number };
  tryFSOperation(operation: () => void): void;
  /** Every failure of the real file system passes through this. */
  convertNodeCode(error: Error): number;
}

export class DurableFolder extends NodeFS {
  constructor(
    folder: string,
    private readonly halt: (reason: string) => never,
  ) {
    super(folder);
  }

  override async init(...args: Parameters<NodeFS['init']>): ReturnType<NodeFS['init']> {
    const { emscriptenOpts } = await super.init(...args);
    // See NodeFileSystem for the cast.
    emscriptenOpts.preRun?.push(({ NODEFS }) => this.#mend(NODEFS as unknown as NodeFileSystem));
    emscriptenOpts.onAbort = () => this.halt('The embedded database has crashed. Start Sorcery again.');
    return { emscriptenOpts };
  }

  #mend(system: NodeFileSystem): void {
    system.stream_ops.fsync = ({ nfd }) => {
      // Windows cannot sync a folder, and has no need to.
      if (process.platform !== 'win32' || fstatSync(nfd).isFile()) system.tryFSOperation(() => fsyncSync(nfd));
      return 0;
    };
    const convert = system.convertNodeCode;
    system.convertNodeCode = (error) => {
      if (isDiskFull(error)) this.halt(diskIsFull(this.rootDir));
      const code = codeOf(error);
      if (code === 'EIO' || code === 'EROFS') this.halt(`The disk that holds ${this.rootDir} has failed (${code}).`);
      return convert(error);
    };
  }
}
