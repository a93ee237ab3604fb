import type { Domain, NoticeOf } from '@/app/_kit/shell/domain';
import { counted } from '@/engine/text';

function tradeClosed({ ending, mine, from }: NoticeOf<'trade-closed'>): string {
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

export const collection = {
  pages: [
    { place: 'Cards', href: '/cards', label: 'Collection' },
    { place: 'Cards', href: '/decks', label: 'Decks' },
    { place: 'Cards', href: '/packs', label: 'Packs' },
    { place: 'Cards', href: '/trades', label: 'Trades' },
    { place: 'Community', href: '/stats', label: 'Statistics' },
  ],
  notices: {
    'packs-granted': ({ packs }) => ({ text: `The host gave you ${counted(packs, 'pack')}.`, href: '/packs' }),
    'trade-closed': (notice) => ({ text: tradeClosed(notice), href: '/trades', quiet: notice.ending === 'countered' }),
  },
} satisfies Domain;
