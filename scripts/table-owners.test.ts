import { readFileSync } from 'node:fs';
import { dirname, join, sep } from 'node:path';
import { getTableName, is, Table } from 'drizzle-orm';
import { expect, test } from 'vitest';
import { root, sourceFiles } from './project.mjs';

const files: string[] = sourceFiles(['server']).filter((file: string) => file.endsWith('.ts'));

/** Each table's folder, and a pattern for a write to it through Drizzle or in SQL. */
async function tables() {
  const found = [];
  for (const file of files.filter((file) => file.endsWith(`${sep}tables.ts`))) {
    for (const [name, table] of Object.entries(await import(join(root, file)))) {
      if (!is(table, Table)) continue;
      const inSql = `(insert into|update|delete from) (${getTableName(table)}\\b|\\$\\{${name}\\})`;
      found.push({
        name,
        folder: dirname(file) + sep,
        write: new RegExp(`\\.(insert|update|delete)\\(${name}\\)|${inSql}`),
      });
    }
  }
  return found;
}

test('only the folder that declares a table writes it', async () => {
  const all = await tables();
  const writes = files.flatMap((file) => {
    const source = readFileSync(join(root, file), 'utf8');
    return all.filter(({ write }) => write.test(source)).map(({ name, folder }) => ({ file, name, folder }));
  });
  expect(writes.length).toBeGreaterThan(all.length);
  expect(writes.filter(({ file, folder }) => !file.startsWith(folder))).toEqual([]);
});
