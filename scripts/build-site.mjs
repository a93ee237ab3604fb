import { runPackage, whenStale } from './project.mjs';

const INPUTS = ['app', 'engine', 'public', 'server/site.ts', 'next.config.mjs', 'package-lock.json'];

export function buildSite() {
  return whenStale('.next/.built', INPUTS, () => {
    console.error('Building the site...');
    runPackage('next', 'next', ['build'], { stdio: ['ignore', 2, 2] });
  });
}
