'use client';

import { parseAsString } from 'nuqs';
import type { ReactNode } from 'react';
import { api } from '@/app/_kit/api/client';
import { usePlayer, useSite } from '@/app/_kit/api/viewer';
import { Button } from '@/app/_kit/ui/button';
import { Dialog } from '@/app/_kit/ui/dialog';
import { Notice } from '@/app/_kit/ui/states';
import { useAddress } from '@/app/_kit/ui/use-address';
import { BotGameForm } from './bot-game-form';
import { GuestButton } from './guest-button';

/** In the address, so that a result or a replay can lead here. It is `guess` if part of the list was hidden. */
const ADDRESS = { against: parseAsString };

/** A game against a bot that plays this deck. */
export function PlayAgainst({ code }: { code: string }): ReactNode {
  const [{ against }, setAddress] = useAddress(ADDRESS);
  const { guests } = useSite();
  const begin = async (deckId: string): Promise<string> =>
    `/game/${(await api.bot.start.mutate({ deckId, level: 'greedy', against: code })).gameId}`;
  if (!usePlayer())
    return (
      guests && (
        <GuestButton format="open" begin={begin}>
          Play against it
        </GuestButton>
      )
    );
  return (
    <Dialog
      title="Play against this deck"
      description="A bot plays it. The game is unrated, and pays nothing."
      open={against !== null}
      onOpenChange={(open) => setAddress({ against: open ? '1' : null })}
      trigger={<Button>Play against it</Button>}
    >
      <div className="flex flex-col gap-3">
        {against === 'guess' && (
          <Notice>Its owner is private. This list has the cards that they drew, and a guess at the rest.</Notice>
        )}
        <BotGameForm format="anything" against={code} />
      </div>
    </Dialog>
  );
}
