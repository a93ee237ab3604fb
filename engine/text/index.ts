export { counted } from './counted';
export { decodeText, escapeReplacements, GARBLED, isGarbled } from './decode';
export { jsonFault } from './json';
export { isLargerThan, splitLines } from './measure';
export { printable, quoted } from './printable';
export { closest } from './spelling';
