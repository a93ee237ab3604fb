import { expect, test } from 'vitest';
import { appRouter, MODULES } from '../modules';
import { describeApi } from './openapi';
import { referenceOf } from './reference';

const block = (code: string) => `\`\`\`ts\n${code}\n\`\`\``;

test('the reference in the docs is the one that the site serves', async () => {
  const { groups, shapes } = referenceOf(describeApi(appRouter, MODULES));
  const parts = [
    '# API reference',
    'The [API guide](api.md) says how to make these calls. Each block has the input, and then the answer after `->`. This page is made from the code, by `npx vitest run server/api -u`.',
    ...groups.flatMap(({ name, entries }) => [
      `## ${name}`,
      ...entries.flatMap(({ path, summary, access, input, output }) => [
        `### ${path}`,
        `${summary} ${access}`,
        block(output ? `${input} -> ${output}` : input),
      ]),
    ]),
    '## Shapes',
    ...shapes.flatMap(({ name, description, type }) => [`### ${name}`, description ?? [], block(type)].flat()),
  ];
  await expect(`${parts.join('\n\n')}\n`).toMatchFileSnapshot('../../docs/api-reference.md');
});
