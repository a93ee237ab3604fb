const WIDE = /[\p{Emoji_Presentation}\p{Script=Han}\p{Script=Hangul}\u3000-\u30FF\uFF01-\uFF60]/u;
const characters = new Intl.Segmenter();

/** `text` centred in exactly `width` columns of a terminal, and cut if it is longer. */
export function centred(text: string, width: number): string {
  let kept = '';
  let used = 0;
  for (const { segment } of characters.segment(text)) {
    const columns = WIDE.test(segment) ? 2 : 1;
    if (used + columns > width) break;
    kept += segment;
    used += columns;
  }
  const left = Math.floor((width - used) / 2);
  return ' '.repeat(left) + kept + ' '.repeat(width - used - left);
}

export function ascii(text: string): string {
  return text
    .normalize('NFKD')
    .replace(/\p{M}/gu, '')
    .replace(/[^ -~]/gu, '?');
}

/** Breaks `text` between words. `widthOf` gives the room on each line. */
export function wrap(text: string, widthOf: (line: number) => number): string[] {
  const lines: string[] = [];
  for (const word of text.split(' ').filter(Boolean)) {
    const last = lines.length - 1;
    const joined = `${lines[last]} ${word}`;
    if (last >= 0 && joined.length <= widthOf(last)) lines[last] = joined;
    else lines.push(word);
  }
  return lines;
}

export function shortened(text: string, width: number): string {
  return text.length <= width ? text : `${text.slice(0, Math.max(0, width - 3))}...`;
}

/** Blocks of equal height, set next to each other. */
export function sideBySide(blocks: string[][]): string[] {
  return (blocks[0] ?? []).map((_, row) => blocks.map((block) => block[row]).join(''));
}
