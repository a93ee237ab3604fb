import { type ReactNode, useState } from 'react';
import { Button } from '@/app/_kit/ui/button';
import { Dialog } from '@/app/_kit/ui/dialog';
import { FormatField } from '@/app/(collection)/_parts/format-field';
import { LevelPicker } from '@/app/(game)/_parts/bots/level-picker';
import { RecipeField } from '@/app/(game)/_parts/bots/recipe-field';
import { type Choices, PRACTICE_FORMATS } from './practice-game';

interface NewGameDialogProps {
  initial: Choices;
  onStart: (choices: Choices) => void;
  onClose: () => void;
}

export function NewGameDialog({ initial, onStart, onClose }: NewGameDialogProps): ReactNode {
  const [choices, setChoices] = useState(initial);
  const change = (changed: Partial<Choices>): void => setChoices({ ...choices, ...changed });
  return (
    <Dialog
      open
      onOpenChange={onClose}
      title="New game"
      description="It takes the place of this one."
      actions={
        <Button variant="primary" onClick={() => onStart(choices)}>
          Deal
        </Button>
      }
    >
      <div className="flex flex-col gap-4">
        <FormatField
          among={PRACTICE_FORMATS}
          value={choices.format}
          onChange={(format) => setChoices({ level: choices.level, format: format === 'classic' ? format : 'open' })}
        />
        <RecipeField
          label="Your deck"
          format={choices.format}
          value={choices.ownDeck}
          onChange={(ownDeck) => change({ ownDeck })}
        />
        <LevelPicker value={choices.level} onChange={(level) => change({ level })} />
        <RecipeField
          label="The bot's deck"
          format={choices.format}
          value={choices.botDeck}
          onChange={(botDeck) => change({ botDeck })}
        />
      </div>
    </Dialog>
  );
}
