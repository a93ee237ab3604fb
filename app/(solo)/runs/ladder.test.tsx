import { renderToStaticMarkup } from 'react-dom/server';
import { expect, test } from 'vitest';
import { ECONOMY } from '@/engine/collection';
import { Ladder } from './ladder';

test('the ladder promises no more gold than the day’s cap will pay', () => {
  const goldOn = (goldToday: number) => {
    const [rungs] = renderToStaticMarkup(<Ladder goldToday={goldToday} />).split('</ol>');
    return rungs
      .replace(/<[^>]*>/g, ' ')
      .match(/\d+/g)!
      .map(Number);
  };
  expect(goldOn(0)).toEqual([5, 10, 15, 20, 25, 30, 50]);
  expect(goldOn(ECONOMY.runs.dailyGold - 12)).toEqual([5, 10, 12, 12, 12, 12, 12]);
});
