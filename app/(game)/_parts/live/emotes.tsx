import { MessageCircle } from 'lucide-react';
import type { ReactNode } from 'react';
import * as z from 'zod/mini';
import { api, messageOf } from '@/app/_kit/api/client';
import { stored, useStored } from '@/app/_kit/storage/stored';
import { Button } from '@/app/_kit/ui/button';
import { Menu } from '@/app/_kit/ui/menu';
import { toast } from '@/app/_kit/ui/toast';
import type { Emote } from '@/server/modules/game';

export const EMOTE_WORDS: Record<Emote, string> = {
  hello: 'Hello!',
  'good-luck': 'Good luck!',
  'well-played': 'Well played.',
  thanks: 'Thank you.',
  oops: 'Oops.',
  'good-game': 'Good game!',
};

const MOST_MUTED = 200;
const mutedPlayers = stored('sorcery.muted-players', z.array(z.string()));

/** Whether this browser has muted a player. It holds in later games against them too. */
export function useMuted(name: string | undefined): [boolean, (muted: boolean) => void] {
  const names = useStored(mutedPlayers) ?? [];
  const others = names.filter((each) => each !== name);
  return [
    others.length < names.length,
    (muted) => mutedPlayers.set(muted && name ? [name, ...others].slice(0, MOST_MUTED) : others),
  ];
}

interface EmoteMenuProps {
  gameId: string;
  muted: boolean;
  onMute: (muted: boolean) => void;
}

export function EmoteMenu({ gameId, muted, onMute }: EmoteMenuProps): ReactNode {
  // Object.keys forgets the type of the keys.
  const emotes = (Object.keys(EMOTE_WORDS) as Emote[]).map((emote) => ({
    label: EMOTE_WORDS[emote],
    onSelect: () =>
      void api.game.emote.mutate({ gameId, emote }).catch((error: unknown) => toast(messageOf(error), 'danger')),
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
