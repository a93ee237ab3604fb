import { expect, test } from 'vitest';
import { appRouter } from '@/server/modules';
import { CALLS } from './calls';
import { PAGES, ROUTES } from './pages';

test('the limits benchmark calls every procedure', () => {
  expect(Object.keys(CALLS).sort()).toEqual(Object.keys(appRouter._def.procedures).sort());
});

test('the limits benchmark asks for every page, picture and download', () => {
  expect(Object.keys(PAGES).sort()).toEqual(ROUTES.toSorted());
});
