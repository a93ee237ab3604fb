'use client';
import { Bot } from 'lucide-react';
import { type ReactNode, useState } from 'react';
import { Button } from '@/app/_kit/ui/button';
import { LevelPicker } from '@/app/(game)/_parts/bots/level-picker';
import { RecipeField } from '@/app/(game)/_parts/bots/recipe-field';
import type { BotLevel } from '@/engine/bot/levels';
import type { FormatId } from '@/engine/collection';
import { useStartBotGame } from './use-start-bot-game';

interface BotGameFormProps {
  deckId: string;
  format: FormatId;
  /** Leaves the bot's deck to chance. */
  compact?: boolean;
}

export function BotGameForm({ deckId, format, compact }: BotGameFormProps): ReactNode {
  const [level, setLevel] = useState<BotLevel>('novice');
  const [recipe, setRecipe] = useState<string>();
  const { start, starting } = useStartBotGame();
  return (
    <div className="flex flex-col gap-3">
      <LevelPicker value={level} onChange={setLevel} />
      {!compact && <RecipeField label="The bot's deck" format={format} value={recipe} onChange={setRecipe} />}
      <Button busy={starting} onClick={() => start({ deckId, format, level, recipe })}>
        <Bot aria-hidden /> Play the bot
      </Button>
    </div>
  );
}
