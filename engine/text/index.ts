export { counted } from './counted';
export { decodeText, isLargerThan, splitLines } from './decode';
export { printable, quoted } from './printable';
export { closest } from './spelling';
