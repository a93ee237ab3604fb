import { describe, expect, test } from 'vitest';
import { readDeck } from '.';

const DECK = ['dark-ritual', 'dark-ritual', 'dark-ritual', 'haste'];
const LIST = '3 Dark Ritual\n1 Haste';
const text = (...lines: string[]) => lines.join('\n');

describe('the deck alone is read from', () => {
  test.each([
    '(ABC) 17',
    '(ABC) 17p *F*',
    '(2X2) 17★ *E* #Fast #!Cheap',
    '(PLST) ABC-17',
    '(abc) 17 *F* [Ramp,Tokens] ^Owned,#22aa55^',
    '(abc) `Ramp`',
    '<showcase> [ABC] (F)',
    '[ABC:17]',
    'ABC',
    'ABC 17',
    'ABC 17 PH',
    'PR-AB 17',
    'ABCDALT 17',
    'Energy 17',
    'ABC-017',
    '|ABC',
    '|abc|2',
    '|ABC|[17]',
  ])('names followed by %s', (printing) => {
    const suffix = printing.startsWith('|') ? printing : ` ${printing}`;
    const reading = readDeck(`3 Dark Ritual${suffix}\n1x Haste${suffix}`);
    expect(reading).toMatchObject({ cards: DECK, problems: [], leftOut: [] });
  });

  test.each([
    ['Pokémon TCG Live', 'Pokémon: 1\n3 Dark Ritual ABC 5\n\nTrainer: 1\n1 Haste ABC 6\n\nEnergy: 0\n\nTotal Cards: 4'],
    ["Archidekt's categories", 'Fuel\n3x Dark Ritual (abc) 5 [Fuel]\n\nTokens\n1x Haste (abc) 6 [Tokens]'],
    ['a column headed with a hash', 'Name,Card #,Qty\nDark Ritual,5,3\nHaste,6,1'],
    ['a list that is all comments', '### Rush\n# Class: Mage\n#\n# 3x (0) Dark Ritual\n# 1x (1) Haste\n#'],
    ['a list with a card commented out', `# 2 Enrage\n${LIST}\n#1 Blizzard`],
    ['a list under a sideboard that is commented out', `# Sideboard\n# 2 Enrage\n\n${LIST}\n\nSideboard`],
    ['a deck named like a part outside it', `# Tokens\n${LIST}`],
    ['two groups with a gap between them', '3 Dark Ritual\n\n1 Haste'],
    ['a chat message', `Mo — Today at 8:02 PM\n\`\`\`txt\n${LIST}\n\`\`\``],
    ['chat markup', '>>> <:gem:1234567890> **3x** __Dark Ritual__\n||`1` Haste||'],
    ['links', '- 3x [Dark Ritual](<https://example.com/a_(b)>)\n- 1&nbsp;[Haste](haste.md)'],
    ['links by reference', '3 [[Dark Ritual]]\n1 [Haste][1]\n\n[1]: https://example.com'],
    ['a corrected count', '~~2~~ 3 Dark Ritual\n1 Haste'],
  ])('%s', (_, source) => {
    expect(readDeck(source)).toMatchObject({ cards: DECK, problems: [], leftOut: [] });
  });
});

describe('cards outside the deck are left out, and named', () => {
  function expectLeftOut(source: string) {
    const message = expect.stringMatching(/^Left out 2 cards \(.+\): 2 Enrage\.$/);
    expect(readDeck(source)).toMatchObject({ cards: DECK, problems: [], leftOut: [{ message }] });
  }

  test.each([
    'SIDEBOARD:',
    'Side deck (2 cards)',
    '//Maybeboard',
    '## Sideboard against control',
    '**Considering**',
    'Sideboard: 2',
    '!side',
    'Tokens & Extras',
    'STICKERS:',
    'Cards I cut:',
    'Possible additions:',
    'Sideboard\n// Enchantments',
  ])('under %s', (heading) => expectLeftOut(`${LIST}\n\n${heading}\n2 Enrage`));

  test.each([
    'SB: 2 Enrage',
    'SB 2 Enrage',
    '2 Enrage (side)',
    '2 Enrage - sideboard',
    '2 Enrage #!Maybeboard',
    '2x Enrage `Maybeboard`',
    '2x Enrage (abc) 7 [Buffs,Later{noDeck}{noPrice}]',
    '- ~~2x Enrage~~',
    '2 ~~Enrage~~',
    '<del>2 Enrage</del>',
    '2 Enrage'.replace(/./g, '$&\u0336'),
  ])('in the line %s', (line) => expectLeftOut(`3 Dark Ritual\n${line}\n1 Haste`));

  test.each([
    ['Forge', text('[metadata]', 'Name=Rush', '[Avatar]', '[Main]', LIST, '[Sideboard]', '2 Enrage|ABC|1', '[Planes]')],
    ['Arena', text('Companion', '2 Enrage', '', 'Deck', LIST)],
    ['a card swapped in place', '~~2 Enrage~~ 3 Dark Ritual\n1 Haste'],
    ['a column of flags', 'Card Name,Quantity,Sideboarded\nDark Ritual,3,No\nEnrage,2,Yes\nHaste,1,No'],
    ['a column of digits', 'name,amount,is_sideboard\nDark Ritual,3,0\nEnrage,2,1\nHaste,1,0'],
    ['a column of boards', 'Qty,Name,Where\n3,Dark Ritual,main\n2,Enrage,side\n1,Haste,main'],
    ['a column of categories', 'Qty,Name,Categories\n3,Dark Ritual,Fuel\n2,Enrage,"Buffs,Maybeboard"\n1,Haste,'],
    ['a column of what is in', 'Qty,Name,In deck\n3,Dark Ritual,yes\n2,Enrage,no\n1,Haste,yes'],
    ['a column for each board', 'Name,Main,Side\nDark Ritual,3,0\nEnrage,0,2\nHaste,1,'],
    ['a sheet that starts with its sideboard', 'Sideboard\nQty,Name\n2,Enrage\nMain\n3,Dark Ritual\n1,Haste'],
    ['a Markdown table', '| Qty | Card |\n|-|-|\n| 3 | Dark Ritual |\n| 2 | ~~Enrage~~ |\n| 1 | Haste |'],
  ])('in %s', (_, source) => expectLeftOut(source));

  test("after MTGO's blank line, when a whole deck stands above it", () => {
    const { cards, leftOut } = readDeck('12 Dark Ritual\n8 Haste\n\n2 Enrage');
    expect(cards).toHaveLength(20);
    expect(leftOut).toMatchObject([{ line: 4, message: expect.stringContaining('2 Enrage') }]);
  });
});
