import { deal, plainCopies, RULESET_1, seededRandom, TESTING_OPTIONS } from '@/engine';
import type { Screen } from '../../io/screen';
import { playGame } from '../game';

/** Plays typed lines on unshuffled decks. `replies[i]` is what `lines[i]` printed. */
export async function play(
  decks: [string[], string[]],
  lines: string[],
  { columns = Infinity, names = ['Ada', 'Ben'], options = TESTING_OPTIONS } = {},
) {
  const [first, second] = decks.map((deck) => plainCopies(deck.map((name) => RULESET_1.findCard(name)!.id)));
  const setup = { ...deal(RULESET_1, [first, second], TESTING_OPTIONS, seededRandom(0)), options };
  const typed = [...names, ...lines];
  const printed: string[][] = [];
  const read = async () => {
    if (typed.length === 0) return null;
    printed.push([]);
    return typed.shift()!;
  };
  const screen: Screen = {
    print: (...output) => printed.at(-1)!.push(...output),
    paint: (_, text) => text,
    columns: () => columns,
    plain: columns === Infinity,
  };
  await playGame(setup, { read, close() {}, interactive: false }, screen);
  const replies = printed.slice(names.length);
  return { replies, last: replies.at(-1)! };
}
