import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { subset } from 'semver';
import { expect, test } from 'vitest';
import { root } from './project.mjs';

const read = (file: string) => JSON.parse(readFileSync(join(root, file), 'utf8'));

test('every Node that the package admits is one that all of its packages admit', () => {
  const { node } = read('package.json').engines;
  const packages = Object.entries<{ optional?: boolean; engines?: { node?: string } }>(
    read('package-lock.json').packages,
  );
  const stricter = packages.filter(([, { optional, engines }]) => !optional && !subset(node, engines?.node ?? '*'));
  expect(stricter.map(([path, { engines }]) => `${path}: ${engines!.node}`)).toEqual([]);
});
