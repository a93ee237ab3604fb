import { expect, test } from 'vitest';
import { importsInFolderCycles } from './folder-cycles.mjs';

const imports = (...lines: string[]) => lines.map((line) => line.split(' > '));

test.each([
  ['two folders', imports('a/1 > b/1', 'b/2 > a/2')],
  ['three folders', imports('a/1 > b/1', 'b/2 > c/1', 'c/2 > a/2')],
  ['a folder and its subfolder', imports('a/1 > a/x/1', 'a/x/2 > a/2')],
  ['two folders, through different subfolders', imports('a/x/1 > b/x/1', 'b/y/1 > a/y/1')],
])('a cycle is found between %s', (_, cycle) => {
  expect(importsInFolderCycles([...cycle, ...imports('z/1 > a/1', 'a/1 > a/2')])).toEqual(cycle);
});

test('imports that run one way are no cycle', () => {
  expect(importsInFolderCycles(imports('a/1 > a/x/1', 'a/x/1 > b/1', 'a/1 > b/x/1', 'b/1 > b/x/1'))).toEqual([]);
});
