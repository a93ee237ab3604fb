import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { root, sourceFiles } from './project.mjs';

test('no two files export a type of the same name', () => {
  const names: string[] = sourceFiles(['app', 'cli', 'engine', 'server'])
    .filter((file: string) => /\.tsx?$/.test(file))
    .flatMap((file: string) => [
      ...readFileSync(join(root, file), 'utf8').matchAll(/^export (?:interface|type|class) ([A-Z]\w*)/gm),
    ])
    .map(([, name]: string[]) => name);
  expect(names.length).toBeGreaterThan(100);
  expect(names.filter((name, index) => names.indexOf(name) !== index)).toEqual([]);
});
