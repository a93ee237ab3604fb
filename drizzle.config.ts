import { defineConfig } from 'drizzle-kit';

export default defineConfig({
  dialect: 'postgresql',
  schema: './server/{features,platform}/*/tables.ts',
  casing: 'snake_case',
});
