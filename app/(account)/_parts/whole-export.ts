interface Part {
  games: unknown[];
  next: string | null;
}

/** An account's export as the text of one JSON file, with every part of its played games in one list. */
export async function* wholeExport(
  { played, ...rest }: Record<string, unknown>,
  partAfter: (after: string) => Promise<Part>,
): AsyncGenerator<string> {
  yield `${JSON.stringify(rest).slice(0, -1)},"played":{"next":null,"games":[`;
  // Each module adds its own fields to an export, so the whole has no type.
  for (let part = played as Part, comma = ''; ; part = await partAfter(part.next)) {
    for (const game of part.games) {
      yield comma + JSON.stringify(game);
      comma = ',';
    }
    if (part.next === null) break;
  }
  yield ']}}';
}
