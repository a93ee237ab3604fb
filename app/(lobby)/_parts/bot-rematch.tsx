'use client';
import type { ReactNode } from 'react';
import { Button } from '@/app/_kit/ui/button';
import { isBotLevel } from '@/engine/bot/levels';
import type { FormatId } from '@/engine/collection';
import { useStartBotGame } from './use-start-bot-game';

interface BotRematchProps {
  deckId: string;
  format: FormatId;
  level: string;
  against?: string;
}

export function BotRematch({ level, ...match }: BotRematchProps): ReactNode {
  const { start, starting } = useStartBotGame();
  if (!isBotLevel(level)) return null;
  return (
    <Button variant="primary" busy={starting} onClick={() => start({ ...match, level })}>
      Play again
    </Button>
  );
}
