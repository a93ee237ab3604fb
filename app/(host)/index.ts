import type { Domain } from '@/app/_kit/shell/domain';
import { REPORTED } from '@/app/(account)/_parts/report-words';
import { counted } from '@/engine/text';

export const host = {
  pages: [],
  notices: {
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
    warned: ({ reason }) => ({
      text: `A moderator upheld a report against you, of ${REPORTED[reason]}.`,
      href: '/play',
    }),
    'rating-undone': ({ points }) => ({
      text: `A moderator took back ${counted(points, 'rating point')} from boosted games.`,
      href: '/history',
    }),
  },
} satisfies Domain;
