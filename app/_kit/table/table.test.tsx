import { renderToStaticMarkup } from 'react-dom/server';
import { expect, test } from 'vitest';
import { viewFor } from '@/engine';
import { position } from '@/engine/testing/scenario';
import { Table } from '.';

test('one process draws each game with the cards of its own version', () => {
  const [old, current] = [1, 2].map((rulesVersion) => {
    const { state } = position({ me: { hand: ['Hearth Bolt'] }, rules: { rulesVersion } });
    const players = [{ name: 'Ada' }, { name: 'Bo' }] as const;
    return renderToStaticMarkup(
      <Table session={{ view: viewFor(state, 0), moves: [] }} players={players} bottom={0} />,
    );
  });
  expect(old).toContain('Hearth Bolt, common spell, cost 1. Deal 3 damage to a minion.');
  expect(current).toContain('Hearth Bolt, common spell, cost 2. Deal 4 damage to a minion.');
  expect([old, current].map((page) => page.includes('Next turn: 2 more magic'))).toEqual([false, true]);
});
