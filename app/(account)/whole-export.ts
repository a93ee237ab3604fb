interface Part {
  played: unknown[];
  morePlayed: string | null;
}

/** An account's export as the text of one JSON file, with every part of its played games in one list. */
export async function* wholeExport(first: Part, partAfter: (after: string) => Promise<Part>): AsyncGenerator<string> {
  yield `${JSON.stringify({ ...first, played: undefined, morePlayed: undefined }).slice(0, -1)},"played":[`;
  for (let part = first, comma = ''; ; part = await partAfter(part.morePlayed)) {
    for (const game of part.played) {
      yield comma + JSON.stringify(game);
      comma = ',';
    }
    if (part.morePlayed === null) break;
  }
  yield ']}';
}
