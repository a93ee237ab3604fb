// Which way imports may run, types included. `scripts/check-imports.mjs` applies these rules.
const rule = (name, from, to) => ({ name, severity: 'error', from, to });
const upwards = (from, to) => rule('import-upwards', { path: from }, { path: to });

const INSIDE_A_FEATURE = '^server/features/[^/]+/(?!index\\.ts$)';

export default {
  forbidden: [
    rule('cycle-of-files', {}, { circular: true }),

    upwards('^engine/', '^(app|cli|server)/'),
    upwards('^server/', '^(app|cli)/'),
    upwards('^cli/', '^app/'),
    upwards('^app/', '^cli/'),
    upwards('^server/[^/]+/', '^server/[^/]+$'),
    upwards('^server/(routers|operator)/', '^server/http/'),
    upwards('^server/features/', '^server/(http|operator|routers)/'),
    rule('import-upwards', { path: '^server/platform/' }, { path: '^(server|engine)/', pathNot: '^server/platform/' }),

    rule('past-the-index', { pathNot: '^server/features/' }, { path: INSIDE_A_FEATURE }),
    rule(
      'past-the-index',
      { path: '^(server/features/[^/]+/)(?!tables\\.ts$)' },
      { path: INSIDE_A_FEATURE, pathNot: '^$1' },
    ),
    // A foreign key needs the other table itself, and drizzle-kit loads whatever a `tables.ts` imports.
    rule(
      'past-the-index',
      { path: '^(server/features/[^/]+/)tables\\.ts$' },
      { path: '^server/features/[^/]+/(?!(index|tables)\\.ts$)', pathNot: '^$1' },
    ),
  ],
  options: {
    includeOnly: '^(app|cli|engine|server)/',
    exclude: ['\\.test\\.tsx?$', '/testing/'],
    tsConfig: { fileName: 'tsconfig.json' },
    tsPreCompilationDeps: true,
  },
};
