'use client';
import type { ReactNode } from 'react';
import { isBotLevel } from '@/engine/bot/levels';
import { Button } from '../ui/button';
import { useStartBotGame } from './use-start-bot-game';

export function BotRematch({ deckId, level }: { deckId: string; level: string }): ReactNode {
  const { start, starting } = useStartBotGame();
  if (!isBotLevel(level)) return null;
  return (
    <Button variant="primary" busy={starting} onClick={() => start({ deckId, level })}>
      Play again
    </Button>
  );
}
