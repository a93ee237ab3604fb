/** The browser needs the address until it has started to save. */
const KEEP_URL_MS = 60_000;

/** Has the browser save a file. `title` may be anyone's words. */
export function saveFile(title: string, extension: string, content: Blob): void {
  const link = document.createElement('a');
  link.href = URL.createObjectURL(content);
  link.download = `${title.replace(/[^\p{L}\p{N}]+/gu, '-')}.${extension}`;
  link.click();
  setTimeout(() => URL.revokeObjectURL(link.href), KEEP_URL_MS);
}
