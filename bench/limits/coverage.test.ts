import { expect, test } from 'vitest';
import { sourceFiles } from '@/scripts/project.mjs';
import { appRouter } from '@/server/routers';
import { CALLS } from './calls';
import { PAGES } from './pages';

test('the limits benchmark calls every procedure', () => {
  expect(Object.keys(CALLS).sort()).toEqual(Object.keys(appRouter._def.procedures).sort());
});

test('the limits benchmark asks for every page, picture and download', () => {
  const routes = sourceFiles(['app'])
    .filter((file) => /\/(page|route|manifest|icon|robots|sitemap|\w+-image)\.tsx?$/.test(file) && !/\/_/.test(file))
    .map((file) => file.replace('manifest.ts', 'manifest.webmanifest'))
    .map((file) => file.replace(/^app|\/\([^)]+\)|\/(page|route)\.tsx?$/g, '') || '/');
  expect(Object.keys(PAGES).sort()).toEqual(routes.sort());
});
