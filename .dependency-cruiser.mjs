// Which way imports may run, types included. `scripts/check-imports.mjs` applies these rules.
const rule = (name, from, to) => ({ name, severity: 'error', from, to });
const upwards = (from, to) => rule('import-upwards', { path: from }, { path: to });

/** Lowest first, on the server and in the pages alike. */
const DOMAINS = ['account', 'game', 'collection', 'workshop', 'lobby', 'solo', 'tournaments', 'community', 'host'];
const above = (domain) => DOMAINS.slice(DOMAINS.indexOf(domain) + 1).join('|') || 'none';

/** A route's own file puts a page together, so it may take from any domain's `_parts`, and from `_site`. */
export const ROUTE_FILE = '^app.*/(page|layout|route)\\.tsx?$';
/** What every module declares. It imports only types. */
export const MODULE_TYPES = '^server/modules/module\\.ts$';

const INSIDE_A_MODULE = '^server/modules/[^/]+/(?!index\\.ts$)';
const TABLES = '/tables\\.ts$';

export default {
  forbidden: [
    rule('cycle-of-files', {}, { circular: true, viaOnly: { pathNot: MODULE_TYPES } }),

    upwards('^engine/', '^(app|cli|server)/'),
    upwards('^server/', '^(app|cli)/'),
    upwards('^cli/', '^app/'),
    upwards('^app/', '^cli/'),

    upwards('^server/[^/]+/', '^server/[^/]+$'),
    upwards('^server/(api|modules|operator)/', '^server/http/'),
    upwards('^server/(api|modules)/', '^server/operator/'),
    rule('import-upwards', { path: '^server/api/' }, { path: '^server/modules/', pathNot: MODULE_TYPES }),
    rule('import-upwards', { path: '^server/platform/' }, { path: '^(server|engine)/', pathNot: '^server/platform/' }),
    ...DOMAINS.map((domain) => upwards(`^server/modules/${domain}/`, `^server/modules/(${above(domain)})/`)),
    rule('past-the-index', { pathNot: '^server/modules/[^/]+/' }, { path: INSIDE_A_MODULE }),
    rule(
      'past-the-index',
      { path: '^(server/modules/[^/]+/)', pathNot: TABLES },
      { path: INSIDE_A_MODULE, pathNot: '^$1' },
    ),
    // A foreign key needs the other table itself, and drizzle-kit loads whatever a `tables.ts` imports.
    rule(
      'past-the-index',
      { path: `^(server/modules/[^/]+/).*${TABLES}` },
      { path: INSIDE_A_MODULE, pathNot: ['^$1', TABLES] },
    ),

    rule('import-upwards', { path: '^app/_kit/' }, { path: '^app/', pathNot: '^app/_kit/' }),
    ...DOMAINS.map((domain) =>
      rule(
        'import-upwards',
        { path: `^app/\\(${domain}\\)/`, pathNot: ROUTE_FILE },
        { path: `^app/(_site|\\((${above(domain)})\\))/` },
      ),
    ),
    rule(
      'past-the-parts',
      { path: '^app/\\(?([^/)]+)' },
      { path: '^app/\\([^/]+\\)/(?!_parts/|index\\.ts$)', pathNot: '^app/\\($1\\)/' },
    ),
  ],
  options: {
    includeOnly: '^(app|cli|engine|server)/',
    exclude: ['\\.test\\.tsx?$', '/testing/'],
    tsConfig: { fileName: 'tsconfig.json' },
    tsPreCompilationDeps: true,
  },
};
