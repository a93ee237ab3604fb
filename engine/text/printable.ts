const CONTROLS = /[\p{Cc}\p{Zl}\p{Zp}\u202A-\u202E\u2066-\u2069]+/gu;

/** Someone's text as one line that cannot steer a terminal or reverse what follows it, cut to `limit` characters. */
export function printable(text: string, limit: number): string {
  const characters = [...text.replace(CONTROLS, ' ').trim()];
  return characters.length > limit ? `${characters.slice(0, limit - 3).join('')}...` : characters.join('');
}

/** Someone's text, quoted in a message. */
export function quoted(text: string): string {
  return `"${printable(text, 48)}"`;
}
