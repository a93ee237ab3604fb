import type { ReactNode } from 'react';
import { Segmented } from '@/app/_kit/ui/segmented';
import { BOT_LEVELS, type BotLevel, BOTS } from '@/engine/bot/levels';

const OPTIONS = BOT_LEVELS.map((value) => ({ value, label: BOTS[value].label }));

export function LevelPicker({ value, onChange }: { value: BotLevel; onChange: (level: BotLevel) => void }): ReactNode {
  return (
    <div className="flex flex-col gap-1.5">
      <Segmented label="The bot's level" value={value} onChange={onChange} options={OPTIONS} />
      <p className="text-xs text-faint">{BOTS[value].description}</p>
    </div>
  );
}
