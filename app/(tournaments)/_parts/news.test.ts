import { expect, test } from 'vitest';
import type { OwnMatch } from '@/server/modules/tournaments';
import { matchNews } from './news';

const decided = (result: string, by: string, bothLose = false) => ({ verdict: { result, by, bothLose } });

test.each([
  [{ next: 'game' }, 'You lead 1–0. Game 2 begins in a few seconds'],
  [{ next: 'resumption', score: [0, 1] }, 'You trail 0–1. Game 2 begins when the organiser resumes'],
  [{}, 'The event is over'],
  [{ ...decided('win', 'play'), score: [2, 1], games: 3 }, 'You win the match 2–1'],
  [decided('win', 'dropped'), 'You win the match. The organiser dropped your opponent'],
  [decided('loss', 'dropped'), 'You lose the match. The organiser dropped you from'],
  [decided('loss', 'organiser', true), 'You both lose the match. The organiser set the result'],
])('after a game, %j reads "%s"', (match, words) => {
  const { title, text } = matchNews({ score: [1, 0], games: 1, verdict: null, next: 'nothing', ...match } as OwnMatch);
  expect(`${title}. ${text}`).toContain(words);
});
