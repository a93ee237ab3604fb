import type { Domain, Words } from '@/app/_kit/shell/domain';
import type { UnfitDeck } from '@/server/modules/collection';

function unfit(what: string, deck: UnfitDeck): Words {
  if (deck === 'deleted') return { text: `${what}, because its deck was deleted.`, href: '/play' };
  return { text: `${what}, because “${deck.name}” is not ready. ${deck.faults.join(' ')}`, href: `/decks/${deck.id}` };
}

const challenge = (rematch: boolean): string => (rematch ? 'rematch offer' : 'challenge');

export const lobby = {
  pages: [
    { place: 'Play', href: '/play', label: 'Lobby' },
    { place: 'Play', href: '/challenge' },
  ],
  notices: {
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
  },
} satisfies Domain;
