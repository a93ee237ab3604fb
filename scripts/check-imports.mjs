// Fails on an import that breaks a rule of `.dependency-cruiser.mjs`, or that lies on a cycle between folders.
import { cruise, format } from 'dependency-cruiser';
import rules, { MODULE_TYPES, ROUTE_FILE } from '../.dependency-cruiser.mjs';
import { importsInFolderCycles } from './folder-cycles.mjs';

const { output } = await cruise(['app', 'cli', 'engine', 'server'], {
  ...rules.options,
  ruleSet: rules,
  validate: true,
});
const imports = output.modules.flatMap(({ source, dependencies }) =>
  dependencies.map(({ resolved }) => [source, resolved]),
);
const wires = ([from, to]) => from.match(ROUTE_FILE) || from.match(MODULE_TYPES) || to.match(MODULE_TYPES);
const cyclic = importsInFolderCycles(imports.filter((pair) => !wires(pair)));

for (const [from, to] of cyclic) console.log(`  error cycle-of-folders: ${from} → ${to}`);
console.log((await format(output, { outputType: 'err' })).output);
process.exitCode = output.summary.error + cyclic.length > 0 ? 1 : 0;
