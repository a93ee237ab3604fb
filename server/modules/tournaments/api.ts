import { z } from 'zod';
import { acting, answering } from '@/server/api/operations';

const event = z.object({
  id: z.string(),
  name: z.string(),
  state: z.enum(['open', 'running', 'finished']),
  format: z.string(),
  rated: z.boolean(),
  bots: z.boolean().describe('Whether it admits bot accounts.'),
  startsAt: z.iso.datetime().nullable(),
});

const standing = z.object({
  player: z.int().describe('Their number in this event.'),
  name: z.string(),
  points: z.number(),
  place: z.int().nullable().describe('Null for a player who takes none.'),
});

const pairing = z.object({
  round: z.int(),
  table: z.int(),
  players: z.array(z.string().nullable()).describe('Two names, or for a bye a name and null.'),
  score: z.array(z.number()),
  gameIds: z.array(z.string()),
});

const organising = (summary: string) => acting(['play'], `For the organiser. ${summary}`);

export const api = {
  event: {
    list: answering(['read', 'play'], 'The listed events, and your own.', z.array(event.extend({ players: z.int() }))),
    get: answering(
      ['read', 'play'],
      'An event, with its standings and pairings.',
      event.extend({ round: z.int(), paused: z.boolean(), standings: z.array(standing), pairings: z.array(pairing) }),
    ),
    join: acting(
      ['play'],
      'Enters an event. Rounds begin by themselves, and the feed brings your games. An arena pairs only those who are here.',
    ),
    leave: acting(['play'], 'Leaves an event, or declines an invitation.'),
    create: answering(
      ['play'],
      'Makes an event, with you as its organiser. To play in it, join like anyone else.',
      z.object({ id: z.string() }),
    ),
    add: organising('Invites a player, or lets one who was dropped come back.'),
    start: organising('Starts it now.'),
    pause: organising('Stops its clock, and starts no new game.'),
    resume: organising('Ends a pause.'),
    addTime: organising('Lengthens the present round, break or building time.'),
    openLists: organising('Shows its decks and replays from now on.'),
    drop: organising('Removes the player with this number.'),
    correct: organising('Sets a match’s result.'),
    end: organising('Ends it with the standings as they are.'),
    cancel: organising('Ends it with no places.'),
  },
};
