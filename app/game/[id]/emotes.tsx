import { MessageCircle } from 'lucide-react';
import type { ReactNode } from 'react';
import { api } from '@/app/_api/client';
import { Button } from '@/app/_components/ui/button';
import { Menu } from '@/app/_components/ui/menu';
import { toastError } from '@/app/_components/ui/toast';
import type { Emote } from '@/server/features/games';

export const EMOTE_WORDS: Record<Emote, string> = {
  hello: 'Hello!',
  'good-luck': 'Good luck!',
  'well-played': 'Well played.',
  thanks: 'Thank you.',
  oops: 'Oops.',
  'good-game': 'Good game!',
};

interface EmoteMenuProps {
  gameId: string;
  muted: boolean;
  onMute: (muted: boolean) => void;
}

export function EmoteMenu({ gameId, muted, onMute }: EmoteMenuProps): ReactNode {
  // Object.keys forgets the type of the keys.
  const emotes = (Object.keys(EMOTE_WORDS) as Emote[]).map((emote) => ({
    label: EMOTE_WORDS[emote],
    onSelect: () => void api.game.emote.mutate({ gameId, emote }).catch(toastError),
  }));
  return (
    <Menu
      trigger={
        <Button variant="ghost" size="icon" aria-label="Emotes">
          <MessageCircle aria-hidden />
        </Button>
      }
      items={[
        ...emotes,
        'separator',
        { label: muted ? 'Unmute opponent' : 'Mute opponent', onSelect: () => onMute(!muted) },
      ]}
    />
  );
}
