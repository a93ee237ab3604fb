import { Bot } from 'lucide-react';
import { type ReactNode, useState } from 'react';
import { Button } from '@/app/_kit/ui/button';
import { DeckField, useDeckChoice } from '@/app/(collection)/_parts/deck-choice';
import { LevelPicker } from '@/app/(game)/_parts/bots/level-picker';
import { RecipeField } from '@/app/(game)/_parts/bots/recipe-field';
import type { BotLevel } from '@/engine/bot/levels';
import type { FormatId } from '@/engine/collection';
import { useStartBotGame } from './use-start-bot-game';

/** With `against`, the bot plays the deck of that code. */
export function BotGameForm({ format, against }: { format: FormatId; against?: string }): ReactNode {
  const choice = useDeckChoice(format);
  const [level, setLevel] = useState<BotLevel>(against ? 'greedy' : 'novice');
  const [recipe, setRecipe] = useState<string>();
  const { start, starting } = useStartBotGame();
  const { deckId } = choice;
  return (
    <>
      <DeckField choice={choice} />
      <LevelPicker value={level} onChange={setLevel} />
      {!against && <RecipeField label="The bot's deck" format={format} value={recipe} onChange={setRecipe} />}
      <Button
        variant="primary"
        disabled={!deckId}
        busy={starting}
        onClick={() => deckId && start({ deckId, format, level, recipe, against })}
      >
        <Bot aria-hidden /> Play the bot
      </Button>
    </>
  );
}
