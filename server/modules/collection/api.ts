import { z } from 'zod';
import { CARD_TYPES, RARITIES, SCHOOLS } from '@/engine';
import { FORMAT_IDS } from '@/engine/collection';
import { acting, answering, SCOPES } from '@/server/api/operations';
import { modeShape, seatShape } from '@/server/modules/game';

const card = z.object({
  id: z.string(),
  name: z.string(),
  type: z.enum(CARD_TYPES),
  cost: z.int(),
  rarity: z.enum(RARITIES),
  school: z.enum(SCHOOLS).nullable().describe('Null for a neutral card.'),
  set: z.string().nullable(),
  attack: z.int().nullable(),
  defence: z.int().nullable(),
  keywords: z.array(z.string()),
  text: z.string(),
  flavour: z.string(),
});

const made = z.object({ id: z.uuid() });
const deck = made.extend({
  name: z.string(),
  cards: z.array(z.string()),
  sorcerer: z.enum(SCHOOLS).nullable().describe('Null for the school that most of its cards have.'),
  version: z.int(),
});
const counted = z.array(z.object({ id: z.string(), name: z.string(), count: z.int() }));

const checkedDeck = deck.extend({
  playable: z.record(z.enum(FORMAT_IDS), z.boolean()),
  reasons: z.array(z.string()).describe('Why Standard refuses it.'),
  missing: z.array(z.object({ card: z.string(), count: z.int() })),
  dust: z.int().describe('What crafting the missing copies costs.'),
  banned: z.array(z.string()),
});

const rate = z
  .object({ value: z.number(), low: z.number(), high: z.number(), sample: z.int() })
  .meta({ id: 'Rate', description: 'A share, with its 95% interval.' })
  .nullable();
const tally = z.object({ wins: z.int(), losses: z.int(), draws: z.int(), winRate: rate });

export const api = {
  card: { list: answering(SCOPES, 'Every card of one version of the rules.', z.array(card)) },
  collection: {
    get: answering(
      ['read', 'decks'],
      'What you own.',
      z.object({ gold: z.int(), dust: z.int(), packs: z.int(), cards: counted }),
    ),
  },
  deck: {
    list: answering(SCOPES, 'Your decks. Those that Standard takes come first.', z.array(checkedDeck)),
    get: answering(SCOPES, 'One of your decks.', deck),
    banned: answering(SCOPES, 'The ids of the cards that this site has banned from Standard.', z.array(z.string())),
    create: answering(['decks'], 'Saves a new deck. A card is its id or its name.', made),
    import: answering(
      ['decks'],
      'Saves what can be read of a deck file or a deck code.',
      made.extend({ cards: counted, problems: z.array(z.object({ line: z.int(), message: z.string() })) }),
    ),
    save: answering(
      ['decks'],
      'Replaces a deck. An old `version` is refused as `deck-changed`.',
      z.object({ version: z.int() }),
    ),
    browse: answering(
      SCOPES,
      'The built-in decks, whose `author` is null, and then the published ones, newest first.',
      z.object({
        decks: z.array(z.object({ name: z.string(), code: z.string(), author: z.string().nullable(), record: rate })),
        nextCursor: z.int().nullable(),
      }),
    ),
    delete: acting(['decks'], 'Deletes a deck.'),
  },
  statistics: {
    record: answering(
      ['read'],
      'Your results, or another player’s unless they are private.',
      z.object({
        overall: tally,
        decks: z.array(tally.extend({ id: z.uuid().nullable(), name: z.string() })),
        modes: z.array(tally.extend({ mode: modeShape })),
        seats: z.array(tally.extend({ seat: seatShape })),
      }),
    ),
    matchups: answering(
      SCOPES,
      'Each archetype’s share of the points against each other, and the games behind it. A share of too few games is null.',
      z.object({
        source: z.enum(['players', 'bots']),
        decks: z.array(z.string()),
        scores: z.array(z.array(z.number().nullable())),
        samples: z.array(z.array(z.int())),
      }),
    ),
    cards: answering(
      SCOPES,
      'How each card does in rated live games.',
      z.object({
        games: z.int(),
        firstSeat: rate,
        cards: z.array(z.object({ card: z.string(), playRate: rate, winRate: rate })),
      }),
    ),
  },
};
