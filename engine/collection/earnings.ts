import { ECONOMY } from './economy';
import type { Quest, QuestFacts } from './quests';

/** What a player has been paid so far. */
export interface EarningsSoFar {
  gamesEver: number;
  wonToday: boolean;
  quests: readonly { quest: Quest; progress: number }[];
}

export interface Earning {
  label: string;
  gold: number;
  dust: number;
}

/** What a game that qualifies for rewards pays, and where it leaves the day's quests. */
export function earnings(
  showing: QuestFacts,
  opponent: 'person' | 'bot',
  tally: EarningsSoFar,
): { lines: Earning[]; quests: EarningsSoFar['quests'] } {
  const { won } = showing;
  const rate = ECONOMY.gameGold[opponent];
  const lines: Earning[] = [{ label: won ? 'Victory' : 'Game played', gold: won ? rate.win : rate.other, dust: 0 }];
  if (won && !tally.wonToday) lines.push({ label: 'First win of the day', gold: ECONOMY.firstWinGold, dust: 0 });
  if (tally.gamesEver < ECONOMY.newcomer.games) {
    lines.push({ label: 'Newcomer’s bonus', gold: 0, dust: ECONOMY.newcomer.dust });
  }

  const quests = tally.quests.map(({ quest, progress: before }) => {
    const progress = Math.min(quest.goal, before + quest.progress(showing));
    if (before < quest.goal && progress === quest.goal) {
      lines.push({ label: `Quest: ${quest.text}`, gold: ECONOMY.questGold, dust: 0 });
    }
    return { quest, progress };
  });
  return { lines, quests };
}
