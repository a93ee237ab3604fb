import { readFileSync } from 'node:fs';
import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { HIDDEN, positionHash, replay } from '..';
import {
  concealDeck,
  deckOf,
  findFault,
  framesOf,
  type GameRecord,
  MAX_GAME_FILE_BYTES,
  readGameFile,
  writeGameFile,
} from '.';
import { randomGame } from './testing/random-game';

const game: GameRecord = { ...randomGame(1), mode: 'ranked', endedAt: '2026-03-01T18:30:00.000Z' };
const text = writeGameFile(game);
const file = JSON.parse(text);
const changed = (fields: object) => JSON.stringify({ ...file, ...fields });
const SEEDS = Array.from({ length: 30 }, (_, i) => i);

describe('a game file', () => {
  test('reads back as the game that was written', () => {
    for (const each of [game, ...SEEDS.map((seed) => randomGame(seed))]) {
      expect(readGameFile(writeGameFile(each))).toEqual({ ok: true, game: each });
    }
  });

  test('is as the manual shows it', () => {
    const [, example] = /```json([^`]*)```/.exec(readFileSync('docs/formats.md', 'utf8'))!;
    expect(readGameFile(example)).toMatchObject({ ok: true, game: { players: ['Ada', 'Ben'] } });
  });

  test('is the same bytes whatever order its keys come in', () => {
    const reversed = JSON.parse(JSON.stringify(game), (_, value) =>
      value?.constructor === Object ? Object.fromEntries(Object.entries(value).reverse()) : value,
    );
    expect(writeGameFile(reversed)).toBe(text);
  });

  test('may have its time as other programs write it', () => {
    expect(readGameFile(changed({ endedAt: '2026-03-01 18:30:00+0530' }))).toMatchObject({
      game: { endedAt: '2026-03-01T18:30:00+05:30' },
    });
  });

  test('keeps finishes', () => {
    const foil = text.replace(/"cards":\["([\w-]+)"/, '"cards":["$1:full-art"');
    const reading = readGameFile(foil);
    expect(reading.ok && writeGameFile(reading.game)).toBe(foil);
  });

  test('survives being saved as UTF-16 with Windows line ends and a field that is not known', () => {
    const saved = `\uFEFF${text.replace('{', '{"note": 1,').replaceAll('\n', '\r\n')}`;
    expect(readGameFile(Buffer.from(saved, 'utf16le'))).toEqual({ ok: true, game });
  });

  test('may have a field that is not known in every command', () => {
    const moves = file.moves.map((move) => ({ ...move, command: { ...move.command, thoughtMs: 1200 } }));
    expect(readGameFile(changed({ moves }))).toEqual({ ok: true, game });
  });

  test('cannot carry control characters in a name', () => {
    expect(readGameFile(changed({ players: ['A\u001B[2J\nda', ''] }))).toMatchObject({
      game: { players: ['A [2J da', 'Player 2'] },
    });
  });

  test.each([
    ['nothing', ' ', 'The file is empty.'],
    ['a deck', 'Banish\nHaste', 'it is not JSON'],
    ['other JSON', '[1]', 'This is not a Sorcery game file'],
    ['half a file', text.split('\n').slice(0, 20).join('\n'), 'The file is truncated: it breaks off at move 5.'],
    ['a missing comma', text.replace('"version": 1,', '"version": 1'), 'not valid JSON on line 4'],
    ['a fault that JSON.parse gives no place', `\n${text.replace('"version": 1,', '"version": one,')}`, 'on line 4'],
    ['Windows-1252', Buffer.from(changed({ players: ['Zoë', 'Ben'] }), 'latin1'), 'Save it as UTF-8'],
    ['UTF-16 with no mark', Buffer.from(text, 'utf16le'), 'Save it as UTF-8'],
    [
      'a card with a wrong field',
      changed({ ownCards: [{ type: 'Minion' }] }),
      'Card 1 of "ownCards" is malformed: "type"',
    ],
    ['too many bytes', text.padEnd(MAX_GAME_FILE_BYTES + 1), 'at most 1 MB'],
    ['a newer format', changed({ version: 3, moves: 'other' }), 'version 3 of the file format'],
    ['newer rules', changed({ rulesVersion: 99 }), 'version 99 of the rules'],
    [
      'an unknown card',
      changed({ decks: [{ cards: [] }, { cards: ['joker'] }] }),
      'Player 2\'s deck has an unknown card, "joker"',
    ],
    ['an impossible date', changed({ endedAt: '2026-13-01T00:00:00Z' }), '"endedAt" must be'],
    ['a malformed move', changed({ moves: file.moves.with(2, { author: 0 }) }), 'Move 3 is malformed'],
    [
      'an illegal move',
      changed({ moves: file.moves.with(0, { author: 1, command: { type: 'end' } }) }),
      'Move 1 is illegal. It is not your turn.',
    ],
    ['missing moves', changed({ moves: file.moves.slice(0, 4) }), 'not over after its last move, move 4'],
    ['another result', changed({ result: { winner: null, reason: 'agreement' } }), 'a different result'],
    ['another position', changed({ hash: '0'.repeat(16) }), 'a different final position'],
  ])('that holds %s is refused with the cause', (_, source, cause) => {
    expect(readGameFile(source)).toEqual({ ok: false, message: expect.stringContaining(cause) });
  });

  test('is read back even if a name has the sign for a lost letter', () => {
    const odd: GameRecord = { ...game, players: ['Zo\uFFFD', 'Ben'] };
    expect(readGameFile(Buffer.from(writeGameFile(odd)))).toEqual({ ok: true, game: odd });
  });

  test('is called truncated wherever it is cut', () => {
    for (let length = 1; length < text.length - 1; length += 7) {
      expect(readGameFile(text.slice(0, length))).toEqual({ ok: false, message: expect.stringContaining('truncated') });
    }
  });

  test('with any value in any field is the same game or a message', () => {
    const check = fc.property(fc.constantFrom(...Object.keys(file)), fc.jsonValue(), (field, value) => {
      const reading = readGameFile(changed({ [field]: value }));
      expect(reading).toMatchObject(
        reading.ok ? { game: { moves: game.moves, hash: game.hash } } : { message: expect.any(String) },
      );
    });
    fc.assert(check, { seed: 1, numRuns: 300 });
  });
});

describe('a concealed deck', () => {
  test('plays the same game, and is not offered for copying', () => {
    for (const whole of SEEDS.map((seed) => randomGame(seed))) {
      const concealed = concealDeck(whole, 1);
      expect(findFault(concealed)).toBeNull();
      expect(framesOf(concealed).map(({ events }) => events)).toEqual(framesOf(whole).map(({ events }) => events));
      expect([deckOf(concealed, 0), deckOf(concealed, 1)]).toEqual([deckOf(whole, 0), null]);
    }
  });

  test('holds only what was drawn', () => {
    const moves = [{ author: 0, command: { type: 'concede' } }] as const;
    const { state } = replay(game.setup, moves);
    const short = concealDeck({ ...game, moves: [...moves], result: state.result!, hash: positionHash(state) }, 0);
    const { cards, redraw = [] } = short.setup.decks[0];
    expect([...cards, ...redraw].filter(({ card }) => card !== HIDDEN.id)).toEqual(
      game.setup.decks[0].cards.slice(0, 5),
    );
    expect(readGameFile(writeGameFile(short))).toEqual({ ok: true, game: short });
  });
});

test('a file of many games says what it is', () => {
  const line = '{"format": "sorcery-game"}\n';
  expect(readGameFile(line + line)).toEqual({ ok: false, message: expect.stringContaining('one on each line') });
});
