// Every page, picture and download, at its largest. A route with a parameter needs an entry, or a test fails.
import { deckCode } from '@/engine/collection';
import { PLAIN_ART } from '@/engine/made';
import { sourceFiles } from '@/scripts/project.mjs';
import { PASSWORD } from '@/server/testing/client';
import { FRIEND, type Hoard, HOARDER } from '@/server/testing/limits/seed';
import { LONG_DECK } from '@/server/testing/long-game';

export interface Visit {
  /** `index` counts the requests that are sent at once. */
  path: (hoard: Hoard & { challengeId: string }, index: number) => string;
  times?: number;
  /** Makes it a POST. */
  body?: string;
}

/** The addresses of the routes in `app/`, with their parameters in brackets. */
export const ROUTES: string[] = sourceFiles(['app'])
  .filter(
    (file: string) => /\/(page|route|manifest|icon|robots|sitemap|\w+-image)\.tsx?$/.test(file) && !/\/_/.test(file),
  )
  .map((file: string) => file.replace('manifest.ts', 'manifest.webmanifest'))
  .map((file: string) => file.replace(/^app|\/\([^)]+\)|\/(page|route)\.tsx?$/g, '') || '/');

const PLAIN = ROUTES.filter((route) => !route.includes('['));

const game = ({ gameId, grownGameId }: Hoard, index: number): string => (index % 2 ? grownGameId : gameId);

export const PAGES: Record<string, Visit> = {
  ...Object.fromEntries(PLAIN.map((path) => [path, { path: () => path }])),
  '/api/auth/[...nextauth]': { path: () => '/api/auth/session' },
  '/art/[...path]': { path: () => '/art/vista.svg' },
  '/art/made/[name]': { path: () => `/art/made/${Object.values(PLAIN_ART).join('.')}.svg` },
  '/cards/[id]': { path: () => '/cards/air-elemental' },
  '/challenge/[id]': { path: ({ challengeId }) => `/challenge/${challengeId}` },
  '/decks/[id]': { path: ({ deckId }) => `/decks/${deckId}` },
  '/decks/shared/[code]': { path: () => `/decks/shared/${deckCode(LONG_DECK)}` },
  '/events/[id]': { path: ({ eventId }) => `/events/${eventId}` },
  '/events/[id]/projector': { path: ({ eventId }) => `/events/${eventId}/projector` },
  '/events/[id]/standings.csv': { path: ({ eventId }) => `/events/${eventId}/standings.csv` },
  '/game/[id]': { path: (hoard, index) => `/game/${game(hoard, index)}` },
  '/history/games.csv': { path: () => '/history/games.csv', times: 5 },
  '/history/games.ndjson': { path: () => '/history/games.ndjson', times: 1 },
  '/host/games.ndjson': { path: () => '/host/games.ndjson', times: 1 },
  '/host/backup': { path: () => '/host/backup', times: 2, body: PASSWORD },
  '/host/claim': { path: ({ claimPath }) => claimPath },
  '/players/[name]': { path: () => `/players/${HOARDER}` },
  '/puzzles/[id]': { path: ({ puzzleId }) => `/puzzles/${puzzleId}` },
  '/replay/[id]': { path: (hoard, index) => `/replay/${game(hoard, index)}` },
  '/settings/data.json': { path: () => '/settings/data.json', times: 2 },
  '/trades/new': { path: () => `/trades/new?with=${FRIEND}` },
  '/workshop/cards/[id]': { path: ({ cardIds }) => `/workshop/cards/${cardIds[0]}` },
  // A different card each time, so that none is in the cache.
  '/workshop/cards/[id]/preview.png': { path: ({ cardIds }, index) => `/workshop/cards/${cardIds[index]}/preview.png` },
  '/workshop/sets/[id]': { path: ({ setId }) => `/workshop/sets/${setId}` },
};
