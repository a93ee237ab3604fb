import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { countCards, describeProblem, MAX_DECK_BYTES, readDeck, writeDeck } from '.';
import { CURRENT_RULESET } from '..';

const DECK = ['fire-elemental', 'fire-elemental', 'dark-ritual', 'banish', 'aura-of-power', 'aura-of-power'];
const NAMES = ['Fire Elemental', 'Fire Elemental', 'Dark Ritual', 'Banish', 'Aura of Power', 'Aura of Power'];
const COUNTED = [
  ['Fire Elemental', 2],
  ['Dark Ritual', 1],
  ['Banish', 1],
  ['Aura of Power', 2],
] as const;
const PLAIN = NAMES.join('\n');

const named = (line: (name: string, position: number) => string) =>
  NAMES.map((name, i) => line(name, i + 1)).join('\n');
const counted = (line: (name: string, count: number, position: number) => string) =>
  COUNTED.map(([name, count], i) => line(name, count, i + 1)).join('\n');
const utf16 = (text: string) => Buffer.from(text, 'utf16le');
const messages = (source: string | Uint8Array) => readDeck(source).problems.map(describeProblem);

describe('the same deck is read from', () => {
  test.each<[string, string | Uint8Array]>([
    ['a name on each line', PLAIN],
    ['Windows line ends after a byte-order mark', Buffer.from(`\uFEFF${NAMES.join('\r\n')}\r\n`)],
    ['old Mac line ends', NAMES.join('\r')],
    ['UTF-16', utf16(`\uFEFF${PLAIN}`)],
    ['big-endian UTF-16', utf16(`\uFEFF${PLAIN}`).swap16()],
    [
      'Windows-1252 around the names',
      Buffer.from(
        counted((name, n) => `${n}\u00A0× ${name} # Zoë`),
        'latin1',
      ),
    ],
    ['hard spaces and times signs', counted((name, n) => `${n}\u00A0× ${name}`)],
    [
      'odd case, accents and spacing',
      named((name) => `  ${name.toUpperCase().replace('A', 'Á').replace(' ', '\t ')} `),
    ],
    ['names run together', named((name) => name.replaceAll(' ', ''))],
    ['text copied with its colours', named((name) => `\u001B[1;32m${name}\u001B[0m`)],
    ['slugs', DECK.join('\n')],
    ['bullets', named((name, i) => `${'-*•+–>'[i - 1]} ${name}`)],
    ['a check list', named((name) => `- [x] **${name}**`)],
    ['numbering', named((name, i) => `${i}${i % 2 ? '.' : ')'} ${name}`)],
    ['numbering without dots', named((name, i) => `   ${i}\t${name}`)],
    ['a remark in a spacer row', `Count;Name;Remarks\n;;checked\n${counted((name, n) => `${n};${name};checked`)}`],
    ['numbered printings', counted((name, n, i) => `${n} ${name} (Core #${i})`)],
    ['numbered printings with no counts', named((name, i) => `${name} [Core #${i}] # a note (old)`)],
    ['numbering with hashes', named((name, i) => `#${i} ${name}`)],
    ['numbering and counts', counted((name, n, i) => `${i}. ${n}x ${name}`)],
    ['counts before', counted((name, n) => `${n} ${name}`)],
    ['counts joined to the name', counted((name, n) => `${n}x${name}`)],
    ['counts in words', counted((name, n) => `- ${n} copies of ${name}`)],
    ['counts after', counted((name, n) => `${name} x${n}`)],
    ['counts after a colon', counted((name, n) => `${name}: ${n}`)],
    ['counts in brackets', counted((name, n) => `${name} (×${n})`)],
    ['sets and collector numbers', counted((name, n, i) => `${n} ${name} (Classic) ${i + 40}`)],
    ['a set before the name', counted((name, n) => `${n} [Classic] ${name}`)],
    ['comments', `# 2 Blizzard\n#2 Haste\n/* Enrage\nSilence */\n; old\n${named((name) => `${name} // not Haste, 3`)}`],
    ['a title above a gap', `Burn, baby\n\n${PLAIN}`],
    ['an underlined title', `Embers\n======\n${PLAIN}`],
    ['a title above counts', `Embers\n${counted((name, n) => `${n} ${name}`)}`],
    ['a title that says so', `My fire deck\n${PLAIN}`],
    ['sections and a total', `Minions (2)\n${PLAIN.replace('Dark', '== The rest ==\nRituals:\nDark')}\nTotal: 6 cards`],
    ['one line', NAMES.join(', ')],
    ['a sheet with a header', `Qty,Card name,Cost\n${counted((name, n) => `${n},"${name}",7`)}`],
    ['a sheet with a title and a total', `Embers;\nName;Count\n;\n${counted((name, n) => `${name};${n},0`)}\nTotal;6`],
    ['a sheet with row numbers', `#,Name,Cost\n${named((name, i) => `${i},${name},3`)}`],
    ['a sheet with notes on two lines', `Name,Count,Notes\n${counted((name, n) => `${name},${n},"or\nHaste"`)}`],
    ['a sheet with no header', counted((name, n) => `${name}\t${n}\tClassic`)],
    ['a Markdown table', `| # | Card |\n|---|---|\n${counted((name, n) => `| ${n} | ${name} |`)}`],
  ])('%s', (_, source) => {
    expect(readDeck(source)).toMatchObject({ cards: DECK, problems: [] });
  });
});

describe('nothing is guessed or dropped', () => {
  test('a misspelt name is reported with its line and the nearest card, and the rest is read', () => {
    expect(readDeck('Banish\n\n2 Dark Ritaul\nHaste')).toEqual({
      cards: ['banish', 'haste'],
      sorcerer: null,
      leftOut: [],
      problems: [
        {
          line: 3,
          text: '2 Dark Ritaul',
          message: '"2 Dark Ritaul" is not a card. The nearest card is Dark Ritual.',
          suggestion: 'dark-ritual',
        },
      ],
      title: null,
    });
  });

  test.each([
    ['an unknown first line', 'Mirror Image\nBanish\nHaste', 1],
    ['an unknown first line in a double-spaced list', 'Mirror Image\n\nBanish\n\nHaste', 1],
    ['an unknown first card with a count', '2 Mirror Image\n2 Banish', 1],
    ['a misspelt first line above a gap', 'Blizard\n\nBanish\nHaste', 1],
    ['a misspelt name dressed as a heading', 'Banish\n**Blizard**', 2],
    ['an unknown card among others on a line', 'Banish, Mirror Image, Haste', 1],
    ['two names with nothing between them', 'Haste\nBanish Haste', 2],
    ['a negative count', '-2 Banish', 1],
    ['a fraction', 'Name,Count\nBanish,1.5', 2],
    ['two counts', 'Haste\n2 Banish x3', 2],
    ['two numbers and no header', '2,Banish,3', 1],
    ['a column that may hold counts', 'Name,Anzahl\nBanish,2', 1],
    ['a row with a count and no name', 'Name,Count\nBanish,2\n,2', 3],
    ['an unknown card in the first row', 'Count,Name\n2,Mirror Image\n1,Haste', 2],
    ['an unknown card in the first row with no header', 'Mirror Image,2,Spell\nHaste,1', 1],
    ['a formula that failed', 'Count,Name\n#N/A,Banish', 2],
    ['an empty count', 'Count,Name\n,Banish', 2],
    ['a row with only a count and a type', 'Count,Name,Type\n2,,Minion', 2],
    ['a count with a word before it', 'about 2,Banish', 1],
  ])('%s is a problem', (_, text, line) => {
    expect(readDeck(text).problems.map((problem) => problem.line)).toEqual([line]);
  });

  test('a short list that happens to count up holds counts', () => {
    expect(readDeck('1 Banish\n2 Haste').cards).toEqual(['banish', 'haste', 'haste']);
  });

  test('a message never repeats a control character', () => {
    expect(messages('Haste\n\u001B[2Jboom')[0]).toMatch(/^Line 2: "\[2Jboom" is not a card/);
  });
});

describe('limits', () => {
  test('1,000 cards are a deck', () => {
    expect(readDeck('1000 Banish').cards).toHaveLength(1000);
  });

  test.each([
    '1000 Banish\nHaste',
    '999999999 Banish',
    `Banish x${'9'.repeat(100)}`,
    'junk\n'.repeat(5000),
    '~~a~~ '.repeat(5000),
  ])('more are refused (%#)', (text) => expect(messages(text)).toEqual(['A deck may hold at most 1,000 cards.']));

  test('only the first hundred unknown names get a suggestion', () => {
    const { problems } = readDeck('2 Banihs\n'.repeat(150));
    expect([problems.length, problems.filter((problem) => problem.suggestion).length]).toEqual([150, 100]);
  });

  test.each([
    ['XML', '<?xml version="1.0"?>\n<Deck>\n<Cards Quantity="2" Sideboard="false" Name="Banish" />\n</Deck>'],
    ['JSON', '{\n"main": [{ "name": "Banish", "count": 2 }]\n}'],
  ])('%s gets one message', (format, text) => {
    expect(messages(text)).toEqual([`${format} is not read. Export the deck as text or CSV.`]);
  });

  test('size is measured in bytes', () => {
    expect(messages(`# ${'é'.repeat(MAX_DECK_BYTES / 2)}`)).toEqual(['A deck may take at most 256 KB.']);
  });

  test('a workbook is refused with advice', () => {
    expect(messages(Buffer.from('PK\x03\x04\x14\x00'))).toEqual([
      'This is not plain text in a known encoding. Save it as text or CSV, in UTF-8.',
    ]);
  });

  test('another encoding is named as the cause', () => {
    expect(messages(utf16(PLAIN))).toEqual([expect.stringContaining('in UTF-8')]);
    expect(messages(Buffer.from('Haste\nBánish', 'latin1'))).toEqual([
      'Line 2: A character here was not saved as Unicode. Save the file as UTF-8.',
    ]);
  });
});

describe('properties', () => {
  const decks = fc.array(fc.constantFrom(...CURRENT_RULESET.cards.map((card) => card.id)), { maxLength: 60 });

  test('any text or bytes give cards or problems', () => {
    const pieces = fc.constantFrom(...NAMES, ...'\n\n\n\r\t ,;|"#x-.()[]:0129', 'Name', 'Count', '/*', '*/');
    const decklike = fc.array(pieces, { maxLength: 40 }).map((parts) => parts.join(''));
    const check = fc.property(fc.oneof(fc.string({ unit: 'binary' }), fc.uint8Array(), decklike), (source) => {
      const { cards, problems } = readDeck(source);
      expect(cards.length + problems.length).toBeLessThanOrEqual(1000);
    });
    fc.assert(check, { seed: 1, numRuns: 1500 });
  });

  test('a written deck reads back, whatever its title', () => {
    const titles = fc.oneof(fc.string({ unit: 'binary' }), fc.constantFrom('Banish', 'a\nHaste', ',"', '2 Haste'));
    const check = fc.property(decks, titles, (cards, title) => {
      expect(readDeck(writeDeck(cards, title))).toMatchObject({ cards, problems: [] });
    });
    fc.assert(check, { seed: 2, numRuns: 200 });
  });

  test('every card reads with a count on either side', () => {
    for (const { id, name } of CURRENT_RULESET.cards) {
      expect(readDeck(`2x ${name}\n${name} 2\n2 ${name}\n${name} x2`).cards).toEqual(Array(8).fill(id));
    }
  });
});

test('a title is kept, and copies are counted', () => {
  const { title, cards } = readDeck(writeDeck(['haste', 'banish', 'haste'], 'Quick ones'));
  expect(title).toBe('Quick ones');
  expect(countCards(cards)).toEqual([
    { card: 'haste', count: 2 },
    { card: 'banish', count: 1 },
  ]);
});

describe('a sorcerer', () => {
  test.each(['Sorcerer: Sea', 'school = SEA', '**Sorcerer:** Old Halcyon', 'Old Halcyon', '1 Old Halcyon'])(
    'is named by "%s"',
    (line) => {
      expect(readDeck(`${line}\n2 Banish`)).toMatchObject({
        sorcerer: 'sea',
        cards: ['banish', 'banish'],
        problems: [],
      });
    },
  );

  test('that is unknown, or a second one, is reported with its line', () => {
    expect(readDeck('Sorcerer: Fire\nSorcerer: Sea\nBanish\nSorcerer: Gale').problems).toEqual([
      { line: 1, message: '"Sorcerer: Fire" names no school. They are ember, gale, grave, rune, sea.' },
      { line: 4, message: 'A deck has only one sorcerer.' },
    ]);
  });
});
