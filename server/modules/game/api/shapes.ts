// The engine's types, as the API's reference shows them. The compiler checks that the engine's own fit these.
import { z } from 'zod';
import { FINISHES, RESULT_REASONS, SCHOOLS } from '@/engine';
import { MODES } from '../games';

export const seatShape = z.literal([0, 1]);
export const modeShape = z.enum(MODES).meta({ id: 'Mode' });
export const clockShape = z.object({ turnSeconds: z.int(), bankSeconds: z.int() });

export const resultShape = z
  .object({ winner: seatShape.nullable().describe('Null in a draw.'), reason: z.enum(RESULT_REASONS) })
  .meta({ id: 'Result' });

const target = z.int().optional();

const commandShape = z
  .union([
    z.object({ type: z.literal('play'), card: z.int(), target }),
    z.object({ type: z.literal('set'), card: z.int() }).describe('Puts any card face down.'),
    z.object({ type: z.literal('power'), target }),
    z.object({ type: z.literal('attack'), minion: z.int(), target: target.describe('Without it, the opponent.') }),
    z.object({
      type: z.literal('use'),
      minion: z.int(),
      ability: z.int().optional().describe('Counts from 0.'),
      target,
    }),
    z.object({ type: z.literal('end'), tuck: z.int().optional().describe('A card to put under your deck.') }),
    z.object({ type: z.literal('redraw'), cards: z.array(z.int()).optional().describe('Without it, the whole hand.') }),
    z.object({ type: z.enum(['draw', 'discard']) }).describe('Never legal online.'),
  ])
  .meta({ id: 'Command', description: 'A move. It names cards by their `id` in the view.' });

const piece = z.object({
  id: z.int().describe('Names this copy in this game.'),
  card: z.string().describe('Its `id` in `card.list`.'),
  finish: z.enum(FINISHES),
});
const body = piece.extend({ attack: z.int(), defence: z.int() });
const card = body.clone().meta({ id: 'CardView' });

const minion = body
  .extend({
    actions: z.int().describe('How many more times it may attack or use an ability this turn.'),
    enchantments: z.array(card),
    abilities: z.array(z.object({ cost: z.int(), text: z.string(), targeted: z.boolean() })),
    triggers: z.array(z.string()),
    guard: z.boolean(),
    ward: z.boolean(),
    anchored: z.boolean(),
    silenced: z.boolean(),
    barred: z.boolean().describe('Whether it may attack only minions for the rest of this turn.'),
  })
  .meta({ id: 'MinionView' });

const player = z
  .object({
    sorcerer: z.enum(SCHOOLS).nullable(),
    life: z.int(),
    magic: z.int(),
    handSize: z.int(),
    hand: z.array(card).nullable().describe('Null unless it is yours.'),
    deckSize: z.int(),
    undrawn: z.array(card).nullable().describe('Your own deck, sorted.'),
    minions: z.array(minion),
    ritual: piece.extend({ charges: z.int() }).nullable(),
    faceDownCount: z.int(),
    faceDown: z.array(card).nullable().describe('Null unless they are yours.'),
    graveyard: z.array(card).describe('The top card is last.'),
    canRedraw: z.boolean(),
  })
  .meta({ id: 'PlayerView' });

const view = z
  .object({
    viewer: z.literal([0, 1, 'spectator']).describe('Your seat.'),
    rulesVersion: z.int(),
    ownCards: z
      .array(z.object({ id: z.string(), name: z.string() }))
      .optional()
      .describe('Players’ own cards in this game, as a card file has them.'),
    turn: z.int(),
    active: seatShape,
    usedPower: z.boolean(),
    players: z.array(player).describe('By seat.'),
  })
  .meta({ id: 'View', description: 'All that you may know of a position. The engine’s library takes it as it is.' });

export const positionShape = z.object({
  seq: z.int().describe('How many moves have been made.'),
  view,
  legal: z.array(commandShape).describe('Empty when it is not your turn.'),
});
