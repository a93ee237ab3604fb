import type { View } from '@/engine';
import { type BotLevel, planTurn } from '@/engine/bot';

export interface Question {
  view: View;
  level: BotLevel;
  seed: number;
}

// The answer goes back on the port that came with the question.
addEventListener('message', ({ data: { view, level, seed }, ports }: MessageEvent<Question>) => {
  ports[0]?.postMessage(planTurn(view, { level }, seed));
});
