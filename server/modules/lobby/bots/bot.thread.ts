import type { Command, View } from '@/engine';
import { type Bot, planTurn } from '@/engine/bot';

export interface BotQuestion {
  view: View;
  bot: Bot;
  seed: number;
}

export default function answer({ view, bot, seed }: BotQuestion): Command[] {
  return planTurn(view, bot, seed);
}
