'use client';
import { Bot } from 'lucide-react';
import { type ReactNode, useState } from 'react';
import type { BotLevel } from '@/engine/bot/levels';
import { Button } from '../ui/button';
import { RecipeField } from './recipe-field';
import { LevelPicker } from './level-picker';
import { useStartBotGame } from './use-start-bot-game';

/** `compact` leaves the bot's deck to chance. */
export function BotGameForm({ deckId, compact }: { deckId: string; compact?: boolean }): ReactNode {
  const [level, setLevel] = useState<BotLevel>('novice');
  const [recipe, setRecipe] = useState<string>();
  const { start, starting } = useStartBotGame();
  return (
    <div className="flex flex-col gap-3">
      <LevelPicker value={level} onChange={setLevel} />
      {!compact && <RecipeField label="The bot's deck" value={recipe} onChange={setRecipe} />}
      <Button busy={starting} onClick={() => start({ deckId, level, recipe })}>
        <Bot aria-hidden /> Play the bot
      </Button>
    </div>
  );
}
