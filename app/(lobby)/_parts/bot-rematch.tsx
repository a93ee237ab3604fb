'use client';
import type { ReactNode } from 'react';
import { Button } from '@/app/_kit/ui/button';
import { isBotLevel } from '@/engine/bot/levels';
import type { FormatId } from '@/engine/collection';
import { useStartBotGame } from './use-start-bot-game';

export function BotRematch({ deckId, format, level }: { deckId: string; format: FormatId; level: string }): ReactNode {
  const { start, starting } = useStartBotGame();
  if (!isBotLevel(level)) return null;
  return (
    <Button variant="primary" busy={starting} onClick={() => start({ deckId, format, level })}>
      Play again
    </Button>
  );
}
