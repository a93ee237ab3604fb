import { Readable } from 'node:stream';
import { download } from '@/app/_api/routes';
import { wholeExport } from '../../whole-export';

export const GET = download({
  page: '/settings',
  name: 'sorcery-account.json',
  type: 'application/json',
  async body({ api: { account } }) {
    const text = wholeExport(await account.export(), (after) => account.exportPlayed({ after }));
    // Node's type for a web stream is not the DOM's, though the thing is the same.
    return Readable.toWeb(Readable.from(text, { objectMode: false })) as ReadableStream;
  },
});
