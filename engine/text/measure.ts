/** Whether `source` takes more than `limit` bytes, text being measured as UTF-8. */
export function isLargerThan(source: string | Uint8Array, limit: number): boolean {
  return source.length > limit || (typeof source === 'string' && new TextEncoder().encode(source).length > limit);
}

export function splitLines(text: string): string[] {
  return text.split(/\r{0,2}\n|[\r\u0085\u2028\u2029]/);
}
