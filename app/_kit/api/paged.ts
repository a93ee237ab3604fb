/**
 * A long list as a file. A page is read only when the last has been taken, so the file can be of any length. The first
 * is read at once, so that a refusal comes before the answer has begun.
 */
export async function streamOfPages<Page extends { nextCursor: string | null }>(
  read: (cursor?: string) => Promise<Page>,
  textOf: (page: Page, first: boolean) => string,
): Promise<ReadableStream<Uint8Array>> {
  const first = await read();
  let page = first;
  return new ReadableStream({
    async pull(stream) {
      stream.enqueue(new TextEncoder().encode(textOf(page, page === first)));
      if (page.nextCursor === null) stream.close();
      else page = await read(page.nextCursor);
    },
  });
}
