// Tests start the real command and its worker threads, which run from the bundle.
export { bundle as setup } from './bundle.mjs';
