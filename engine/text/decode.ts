import { legacyHookDecode } from '@exodus/bytes/encoding-lite.js';

/** Decodes as the Encoding Standard says: UTF-8, unless a byte-order mark names UTF-16. Other bytes become U+FFFD. */
export function decodeText(source: string | Uint8Array): string {
  return typeof source === 'string' ? source : legacyHookDecode(source);
}

/** Whether a text shows that its file was in another encoding. */
export const isGarbled = (text: string): boolean => /[\0\uFFFD]/.test(text);

export const GARBLED = 'The file is not in an encoding that can be read. Save it as UTF-8.';

/** A player may type U+FFFD on a card. Escaped, it cannot make our own JSON files look garbled. */
export const escapeReplacements = (json: string): string => json.replaceAll('\uFFFD', '\\ufffd');
