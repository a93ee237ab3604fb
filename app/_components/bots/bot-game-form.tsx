'use client';
import { Bot } from 'lucide-react';
import { type ReactNode, useState } from 'react';
import type { BotLevel } from '@/engine/bot/levels';
import { Button } from '../ui/button';
import { ArchetypeField } from './archetype-field';
import { LevelPicker } from './level-picker';
import { useStartBotGame } from './use-start-bot-game';

/** `compact` leaves the bot's deck to chance. */
export function BotGameForm({ deckId, compact }: { deckId: string; compact?: boolean }): ReactNode {
  const [level, setLevel] = useState<BotLevel>('novice');
  const [archetype, setArchetype] = useState<string>();
  const { start, starting } = useStartBotGame();
  return (
    <div className="flex flex-col gap-3">
      <LevelPicker value={level} onChange={setLevel} />
      {!compact && <ArchetypeField label="The bot's deck" value={archetype} onChange={setArchetype} />}
      <Button busy={starting} onClick={() => start({ deckId, level, archetype })}>
        <Bot aria-hidden /> Play the bot
      </Button>
    </div>
  );
}
