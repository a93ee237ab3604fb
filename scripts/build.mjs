import { buildSite } from './build-site.mjs';
import { bundle } from './bundle.mjs';
import { install } from './project.mjs';

await install();
await bundle();
await buildSite();
