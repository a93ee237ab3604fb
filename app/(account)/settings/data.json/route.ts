import { Readable } from 'node:stream';
import { download } from '@/app/_kit/api/routes';
import { wholeExport } from '../../_parts/whole-export';

export const GET = download({
  page: '/settings',
  name: 'sorcery-account.json',
  type: 'application/json',
  async body({ api: { account, history } }) {
    const text = wholeExport(await account.export(), (after) => history.export({ after }));
    // Node's type for a web stream is not the DOM's, though the thing is the same.
    return Readable.toWeb(Readable.from(text, { objectMode: false })) as ReadableStream;
  },
});
