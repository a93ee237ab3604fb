import type { Outputs } from '@/app/_api/client';
import { ACHIEVEMENTS } from '@/engine/honours';
import { counted } from '@/engine/text';
import type { UnfitDeck } from '@/server/features/decks';
import { placeNews, rulingNews } from '../events/news';
import { monthName } from '../history/wording';
import { REPORTED } from '../moderation/words';

export type Entry = Outputs['inbox']['list'][number];

export interface Words {
  text: string;
  /** Where the player can see it, or act on it. */
  href: string;
  /** No toast: the player is told in some other way. */
  quiet?: boolean;
}

type Of<Kind> = Extract<Entry, { kind: Kind }>;

function unfit(what: string, deck: UnfitDeck): Words {
  if (deck === 'deleted') return { text: `${what}, because its deck was deleted.`, href: '/play' };
  return { text: `${what}, because “${deck.name}” is not ready. ${deck.faults.join(' ')}`, href: `/decks/${deck.id}` };
}

function tradeClosed({ ending, mine, from }: Of<'trade-closed'>): string {
  const offer = mine ? `Your trade offer to ${from}` : `${from}’s trade offer`;
  return {
    accepted: `${from} accepted your trade offer.`,
    declined: `${from} declined your trade offer.`,
    countered: `${from} answered your trade offer with another.`,
    withdrawn: `${offer} was withdrawn.`,
    expired: `${offer} expired.`,
    void: `${offer} is void: one of its copies has gone.`,
  }[ending];
}

const ENDED = { win: 'is won', loss: 'is lost', draw: 'is drawn', aborted: 'was aborted' };

const challenge = (rematch: boolean): string => (rematch ? 'rematch offer' : 'challenge');

function inEvent(say: (name: string) => string): (notice: { eventId: string; name: string }) => Words {
  return ({ eventId, name }) => ({ text: say(`“${name}”`), href: `/events/${eventId}` });
}

/** What each kind of notice says. A kind without an entry does not compile. */
const WORDS: { [Kind in Entry['kind']]: (notice: Of<Kind>) => Words } = {
  'packs-granted': ({ packs }) => ({ text: `The host gave you ${counted(packs, 'pack')}.`, href: '/packs' }),

  'event-added': (notice) => inEvent((name) => `${notice.from ?? 'The organiser'} invited you to ${name}.`)(notice),
  'event-undropped': inEvent((name) => `The organiser has let you back into ${name}.`),
  'event-ruled': (notice) => inEvent((name) => rulingNews(notice, name))(notice),
  'event-placed': (notice) => inEvent((name) => placeNews(notice.place, name))(notice),
  'event-deck-changed': inEvent((name) => `A moderator removed a card from ${name}, so your deck there has changed.`),
  'event-dropped': inEvent((name) => `The organiser dropped you from ${name}.`),
  'event-begun': inEvent((name) => `${name} has begun.`),
  'event-waiting': inEvent((name) => `Your match in ${name} is waiting for your other game to end.`),
  'event-missed': inEvent((name) => `You were not there for ${name}, and sit out until you come back.`),
  'event-finished': inEvent((name) => `${name} has finished.`),
  'event-cancelled': inEvent((name) => `${name} was cancelled.`),

  'trade-closed': (notice) => ({ text: tradeClosed(notice), href: '/trades', quiet: notice.ending === 'countered' }),

  'queue-deck-unfit': ({ mode, deck }) => unfit(`You left the ${mode} queue`, deck),
  'queue-lapsed': () => ({ text: 'You lost your place in the queue while you were away.', href: '/play' }),

  'challenge-deck-unfit': ({ deck }) => unfit('Your challenge was closed', deck),
  'challenge-unplayed': ({ ending, rematch, from }) => ({
    text:
      ending === 'declined'
        ? `${from} declined your ${challenge(rematch)}.`
        : `Your ${challenge(rematch)}${from ? ` to ${from}` : ''} expired.`,
    href: '/play',
  }),
  'challenge-missed': ({ rematch, from }) => ({ text: `${from}’s ${challenge(rematch)} has closed.`, href: '/play' }),
  'challenge-awaited': ({ challengeId, from }) => ({
    text: `${from} came to accept your challenge, and had to wait.`,
    href: `/challenge/${challengeId}`,
  }),
  'challenge-accepted': ({ gameId, from }) => ({
    text: `${from} accepted your challenge while you were away.`,
    href: `/game/${gameId}`,
  }),
  'challenge-begun': ({ gameId, from }) => ({ text: `${from} accepted your challenge.`, href: `/game/${gameId}` }),
  'game-ended': ({ gameId, outcome, from }) => ({
    text: `Your game by days against ${from} ${ENDED[outcome]}.`,
    href: `/game/${gameId}`,
    quiet: location.pathname === `/game/${gameId}`,
  }),

  befriended: ({ from }) => ({ text: `You and ${from} are now friends.`, href: '/friends' }),
  achieved: ({ achievements, gameId }) => ({
    text: `Achieved: ${achievements.map((id) => ACHIEVEMENTS[id].name).join(', ')}.`,
    href: '/honours',
    // The game's result screen shows them.
    quiet: location.pathname === `/game/${gameId}`,
  }),
  'season-closed': ({ season, rank, packs }) => ({
    text: `You ended the season of ${monthName(season)} in ${rank}${packs ? `, which pays ${counted(packs, 'pack')}` : ''}.`,
    href: packs ? '/packs' : `/seasons?season=${season}`,
  }),

  'role-given': ({ role }) => ({
    text: `You are now a ${role}. Reload the page to see it.`,
    href: role === 'player' ? '/play' : '/host',
  }),
  renamed: ({ name }) => ({ text: `A moderator changed your name to ${name}.`, href: '/settings' }),
  'password-reset': () => ({
    text: 'A host reset your password, which ended your recovery code. Choose a new password to get a new code.',
    href: '/settings',
  }),
  'report-unheard': () => ({
    text: 'This site has nobody who may judge your report. It waits until there is someone.',
    href: '/play',
  }),
  'report-closed': ({ reason, upheld, from }) => ({
    text: `Your report of ${REPORTED[reason]}${from ? ` (${from})` : ''} was ${upheld ? 'upheld. Thank you' : 'looked at, and no rule was broken'}.`,
    href: '/play',
  }),
  warned: ({ reason }) => ({ text: `A moderator upheld a report against you, of ${REPORTED[reason]}.`, href: '/play' }),
  'rating-undone': ({ points }) => ({
    text: `A moderator took back ${counted(points, 'rating point')} from boosted games.`,
    href: '/history',
  }),
};

export function wordsFor(entry: Entry): Words {
  // The table's type ties each function to its kind, and a lookup loses the tie. A newer server may know more kinds.
  const words = WORDS[entry.kind] as ((notice: Entry) => Words) | undefined;
  return words?.(entry) ?? { text: 'You have news. Reload the page to read it.', href: '/' };
}
