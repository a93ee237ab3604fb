import { buildSite } from './build-site.mjs';
import { bundle, bundleTypes } from './bundle.mjs';
import { install } from './project.mjs';

await install();
await bundle();
await bundleTypes();
await buildSite();
