/** The text of a file as editors save it: UTF-8, UTF-16 or UTF-32, with or without a byte-order mark, or Windows-1252. */
export function decodeText(source: string | Uint8Array): string {
  return (typeof source === 'string' ? source : decodeBytes(source)).replace(/^\uFEFF+/, '');
}

function decodeBytes(bytes: Uint8Array): string {
  const startsWith = (...mark: number[]): boolean => mark.every((byte, i) => bytes[i] === byte);
  if (startsWith(0xff, 0xfe, 0, 0)) return decodeUtf32(bytes, true);
  if (startsWith(0, 0, 0xfe, 0xff)) return decodeUtf32(bytes, false);
  if (startsWith(0xff, 0xfe) || mostlyZero(bytes, 1)) return new TextDecoder('utf-16le').decode(bytes);
  if (startsWith(0xfe, 0xff) || mostlyZero(bytes, 0)) return new TextDecoder('utf-16be').decode(bytes);
  try {
    return new TextDecoder('utf-8', { fatal: true }).decode(bytes);
  } catch {
    return new TextDecoder('windows-1252').decode(bytes);
  }
}

/** In UTF-16, every other byte of Latin text is zero. */
function mostlyZero(bytes: Uint8Array, parity: 0 | 1): boolean {
  const sample = bytes.subarray(0, 200).filter((_, i) => i % 2 === parity);
  return sample.filter((byte) => byte === 0).length > sample.length / 2;
}

function decodeUtf32(bytes: Uint8Array, littleEndian: boolean): string {
  const view = new DataView(bytes.buffer, bytes.byteOffset, bytes.byteLength);
  const points = Array.from({ length: bytes.length >> 2 }, (_, i) => view.getUint32(4 * i, littleEndian));
  return points.map((point) => String.fromCodePoint(point > 0x10ffff ? 0xfffd : point)).join('');
}

/** Whether `source` takes more than `limit` bytes, text being measured as UTF-8. */
export function isLargerThan(source: string | Uint8Array, limit: number): boolean {
  return source.length > limit || (typeof source === 'string' && new TextEncoder().encode(source).length > limit);
}

export function splitLines(text: string): string[] {
  return text.split(/\r{0,2}\n|[\r\u0085\u2028\u2029]/);
}
