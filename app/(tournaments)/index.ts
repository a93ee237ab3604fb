import type { Domain, Words } from '@/app/_kit/shell/domain';
import { placeNews, rulingNews } from './_parts/news';

function inTournament(
  say: (name: string) => string,
  manner?: Partial<Words>,
): (notice: { eventId: string; name: string }) => Words {
  return ({ eventId, name }) => ({ text: say(`“${name}”`), href: `/events/${eventId}`, ...manner });
}

export const tournaments = {
  pages: [{ place: 'Events', href: '/events' }],
  notices: {
    'event-added': (notice) =>
      inTournament((name) => `${notice.from ?? 'The organiser'} invited you to ${name}.`)(notice),
    'event-undropped': inTournament((name) => `The organiser has let you back into ${name}.`),
    'event-ruled': (notice) => inTournament((name) => rulingNews(notice, name))(notice),
    'event-placed': (notice) => inTournament((name) => placeNews(notice.place, name))(notice),
    'event-deck-changed': inTournament(
      (name) => `A moderator removed a card from ${name}, so your deck there has changed.`,
    ),
    'event-dropped': inTournament((name) => `The organiser dropped you from ${name}.`),
    'event-begun': inTournament((name) => `${name} has begun.`, { quiet: true }),
    'event-dealt': inTournament((name) => `${name} has begun, and your cards are dealt.`, {
      urgent: true,
      leads: true,
    }),
    'event-cut-short': inTournament((name) => `${name} is over, so your game no longer counts there.`, {
      urgent: true,
    }),
    'event-waiting': inTournament((name) => `Your match in ${name} is waiting for your other game to end.`),
    'event-missed': inTournament((name) => `You were not there for ${name}, and sit out until you come back.`),
    'event-finished': inTournament((name) => `${name} has finished.`),
    'event-cancelled': inTournament((name) => `${name} was cancelled.`),
  },
} satisfies Domain;
