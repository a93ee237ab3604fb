import iconv from 'iconv-lite';
import { chardet } from 'jschardet';

const ENCODINGS = ['utf-8', 'utf-16', 'utf-16-le', 'utf-16-be', 'utf-32', 'utf-32-le', 'utf-32-be', 'cp1252'];

/** The text of a file as editors save it. The libraries are large: a page imports this only when it opens a file. */
export function decodeText(source: string | Uint8Array): string {
  if (typeof source === 'string') return source;
  const { encoding } = chardet.detect(source, { includeEncodings: ENCODINGS, maxBytes: source.length + 1 });
  return iconv.decode(source, encoding ?? 'utf-8');
}
