import js from '@eslint/js';
import next from 'eslint-config-next/core-web-vitals';
import { defineConfig, globalIgnores } from 'eslint/config';
import ts from 'typescript-eslint';

const TESTS = ['**/*.test.{ts,tsx}', '**/testing/**', 'e2e/**'];

const PURE_LIBRARIES = [
  '@exodus/bytes/encoding-lite.js',
  'd3-dsv',
  'edmonds-blossom-fixed',
  'fastest-levenshtein',
  'zod/mini',
  'zod/v4/core',
];

const forbidImports = (...patterns) => ({ '@typescript-eslint/no-restricted-imports': ['error', { patterns }] });

export default defineConfig(
  globalIgnores(['.next', 'dist', 'bench/.out', 'test-results', 'playwright-report', 'next-env.d.ts']),
  next.map((config) => (config.ignores ? config : { ...config, files: ['app/**/*.{ts,tsx}'] })),
  { files: ['**/*.{ts,tsx,mjs}'], extends: [js.configs.recommended, ts.configs.strict] },
  // Globals come from Node in these files, and ESLint has no list of them.
  { files: ['**/*.mjs'], rules: { 'no-undef': 'off' } },
  {
    files: ['{app,cli,engine,server}/**/*.{ts,tsx}'],
    ignores: TESTS,
    languageOptions: { parserOptions: { projectService: true } },
    rules: {
      eqeqeq: 'error',
      '@typescript-eslint/explicit-module-boundary-types': 'error',
      '@typescript-eslint/no-floating-promises': 'error',
      '@typescript-eslint/switch-exhaustiveness-check': ['error', { considerDefaultExhaustiveForUnions: true }],
    },
  },
  {
    files: ['engine/**'],
    ignores: TESTS,
    rules: {
      ...forbidImports({
        regex: `^(?!(${PURE_LIBRARIES.join('|')})$)[^.]|\\.\\./(app|cli|server)\\b`,
        message: 'The engine imports only itself, and libraries that are as pure as it is.',
      }),
      'no-restricted-globals': ['error', 'Date', 'performance', 'process', 'fetch', 'crypto', 'console', 'setTimeout'],
      'no-restricted-properties': ['error', { object: 'Math', property: 'random', message: 'Take a seeded source.' }],
    },
  },
  {
    files: ['server/**'],
    ignores: TESTS,
    rules: forbidImports({ regex: '^(@|\\.\\.(/\\.\\.)*)/(app|cli)\\b', message: 'Imports point to the engine.' }),
  },
  { files: ['cli/**'], rules: forbidImports({ regex: '^(@|\\.\\.(/\\.\\.)*)/app\\b' }) },
  {
    files: ['app/**'],
    ignores: TESTS,
    rules: forbidImports(
      { regex: '^(@|\\.\\.(/\\.\\.)*)/cli\\b' },
      {
        regex: '^(@|\\.\\.(/\\.\\.)*)/server/(?!site$)',
        allowTypeImports: true,
        message: 'Pages take only types from the server, and reach it through @/server/site.',
      },
    ),
  },
  { files: TESTS, rules: { '@typescript-eslint/no-non-null-assertion': 'off' } },
);
