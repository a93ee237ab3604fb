'use client';

import { Bot } from 'lucide-react';
import { parseAsString } from 'nuqs';
import { type ReactNode, useState } from 'react';
import { Button } from '@/app/_kit/ui/button';
import { Dialog } from '@/app/_kit/ui/dialog';
import { useAddress } from '@/app/_kit/ui/use-address';
import { FormatField } from '@/app/(collection)/_parts/format-field';
import type { FormatId } from '@/engine/collection';
import { BotGameForm } from './bot-game-form';

/** In the address, so that other pages can lead here. */
const ADDRESS = { bot: parseAsString };

/** A stored game against a bot, on the player's own terms. */
export function BotDialog(): ReactNode {
  const [{ bot }, setAddress] = useAddress(ADDRESS);
  const [format, setFormat] = useState<FormatId>('anything');
  return (
    <Dialog
      title="Play a bot"
      open={bot !== null}
      onOpenChange={(open) => setAddress({ bot: open ? '1' : null })}
      description="Unrated and untimed, and kept in your history."
      trigger={
        <Button>
          <Bot aria-hidden /> Play a bot, unrated
        </Button>
      }
    >
      <div className="flex flex-col gap-3">
        <FormatField value={format} onChange={setFormat} />
        <BotGameForm key={format} format={format} />
      </div>
    </Dialog>
  );
}
