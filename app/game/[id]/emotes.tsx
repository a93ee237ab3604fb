import { MessageCircle } from 'lucide-react';
import type { ReactNode } from 'react';
import * as z from 'zod/mini';
import { api, messageOf } from '@/app/_api/client';
import { Button } from '@/app/_components/ui/button';
import { Menu } from '@/app/_components/ui/menu';
import { stored, useStored } from '@/app/_components/ui/stored';
import { toast } from '@/app/_components/ui/toast';
import type { Emote } from '@/server/features/games';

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
